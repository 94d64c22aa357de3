# The cases of `enthalpia bench`.
add_library(benchmarks STATIC benchmarks.cpp)
target_link_libraries(benchmarks PUBLIC editor)
