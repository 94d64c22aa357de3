target_sources(simcore PRIVATE common_items.cpp model.cpp recorder.cpp shadings.cpp)
