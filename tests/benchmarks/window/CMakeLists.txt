add_executable(window_bench commands.cpp documents.cpp main.cpp stopwatch.cpp watching.cpp)
set_target_properties(window_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(window_bench PRIVATE -O1)
target_link_libraries(window_bench PRIVATE app_window benchmarks)
