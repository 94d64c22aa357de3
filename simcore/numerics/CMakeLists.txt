target_sources(simcore PRIVATE barriers.cpp poisson.cpp strips.cpp threads.cpp)
