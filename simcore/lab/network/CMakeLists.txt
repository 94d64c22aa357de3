target_sources(simcore PRIVATE
  circuit.cpp
  circuit_layout.cpp
  circuit_solver.cpp
  cushion.cpp
  drift.cpp
  film.cpp
  flow_order.cpp
  linear_system.cpp
  march.cpp
  momentum.cpp
  network.cpp
  newton.cpp
  stages.cpp
  sweep.cpp
  transfer.cpp
)
