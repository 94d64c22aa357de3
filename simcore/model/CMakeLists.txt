target_sources(simcore PRIVATE model.cpp models.cpp recorder.cpp shadings.cpp)
