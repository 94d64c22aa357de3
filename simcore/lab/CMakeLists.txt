file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/lab/(liquid|network)/[^/]*$")
target_sources(simcore PRIVATE ${sources})

add_subdirectory(liquid)
add_subdirectory(network)

# These only set things up or pass values on, and build in half the time at -O1. No result depends on it.
list(FILTER sources INCLUDE REGEX "/lab/(actions|apparatus|handover|instruments|parts)/")
set_source_files_properties(${sources} TARGET_DIRECTORY simcore PROPERTIES COMPILE_OPTIONS -O1)
