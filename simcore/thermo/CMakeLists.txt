target_sources(simcore PRIVATE
  flash.cpp
  fluid_table.cpp
  phases.cpp
  saturation.cpp
  solution.cpp
  split.cpp
  substances.cpp
  tabulated_fluid.cpp
  transport.cpp)
