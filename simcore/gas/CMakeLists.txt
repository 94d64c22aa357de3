file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(simcore PRIVATE ${sources})

# These only describe things, and build in half the time at -O1.
set_source_files_properties(apparatus.cpp kinds.cpp TARGET_DIRECTORY simcore PROPERTIES COMPILE_OPTIONS -O1)
