# The cases of `enthalpia bench`.
add_library(benchmarks STATIC benchmarks.cpp editing.cpp large_scenes.cpp lattice.cpp)
target_link_libraries(benchmarks PUBLIC editor PRIVATE editor_editing validation)

# It reads a thread's CPU time and the peak of memory through POSIX.
if(UNIX)
  add_subdirectory(window)
endif()
