file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/lab/(liquid|network)/[^/]*$")
target_sources(simcore PRIVATE ${sources})

add_subdirectory(liquid)
add_subdirectory(network)
