target_sources(simcore PRIVATE
  apic_solver.cpp enclosures.cpp free_boxes.cpp particle_sorter.cpp particles.cpp projection.cpp surface.cpp
  time_step.cpp to_grid.cpp to_particles.cpp wall_map.cpp)
