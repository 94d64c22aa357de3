target_sources(simcore PRIVATE barriers.cpp poisson.cpp region.cpp strips.cpp threads.cpp)
