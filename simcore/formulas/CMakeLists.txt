target_sources(simcore PRIVATE expression.cpp formulas.cpp sheet.cpp)
