target_sources(simcore PRIVATE archive.cpp path.cpp text.cpp)
