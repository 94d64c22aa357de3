# The cases of `enthalpia validate`. Each file registers its own, so this is an object library: none is dropped.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(validation OBJECT ${sources})
target_link_libraries(validation PUBLIC editor)
target_compile_options(validation PRIVATE -O1)
