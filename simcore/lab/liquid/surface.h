#pragma once

#include "simcore/lab/liquid/liquid_grid.h"

namespace enthalpia::lab {

/// Decides which cells are liquid and where between their centres the surface lies. Sets the mobilities and the matrix.
void findSurface(LiquidGrid& grid);

/// Sets the faces' motion: velocity and shift, continued by one face into the air for the particles of the surface.
void extrapolateIntoAir(LiquidGrid& grid);

} // namespace enthalpia::lab
