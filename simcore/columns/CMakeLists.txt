file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(simcore PRIVATE ${sources})
