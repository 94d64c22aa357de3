target_sources(simcore PRIVATE particles.cpp)
