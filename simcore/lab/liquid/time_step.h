#pragma once

#include "simcore/lab/liquid/liquid_grid.h"

namespace enthalpia::lab {

/// The longest step that the grid's cell size and present velocities allow, in seconds.
double longestStep(const LiquidGrid& grid);

void addGravity(LiquidGrid& grid, double seconds);

} // namespace enthalpia::lab
