target_sources(simcore PRIVATE
  built_in.cpp
  colour.cpp
  flash.cpp
  fluid_table.cpp
  fluids.cpp
  freezing.cpp
  model_fluid.cpp
  phases.cpp
  saturation.cpp
  solution.cpp
  split.cpp
  substances.cpp
  tabulated_fluid.cpp
  transport.cpp)
