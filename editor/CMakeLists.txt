add_library(editor STATIC messages.cpp)
target_link_libraries(editor PUBLIC simcore Qt6::Core)
