target_sources(simcore PRIVATE archive.cpp text.cpp)
