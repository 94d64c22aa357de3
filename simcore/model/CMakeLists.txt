target_sources(simcore PRIVATE model.cpp recorder.cpp)
