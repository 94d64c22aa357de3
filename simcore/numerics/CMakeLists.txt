target_sources(simcore PRIVATE barriers.cpp threads.cpp)
