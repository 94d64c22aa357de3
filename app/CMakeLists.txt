add_subdirectory(canvas)
add_subdirectory(cli)
add_subdirectory(render)
add_subdirectory(window)

add_executable(enthalpia main.cpp)
set_target_properties(enthalpia PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(enthalpia PRIVATE ENTHALPIA_VERSION="${PROJECT_VERSION}")
target_link_libraries(enthalpia PRIVATE app_cli app_window validation)
