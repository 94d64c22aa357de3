target_sources(simcore PRIVATE common_items.cpp model.cpp models.cpp recorder.cpp shadings.cpp)
