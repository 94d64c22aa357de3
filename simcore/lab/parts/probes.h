#pragma once

#include "simcore/base/vec2.h"

namespace enthalpia::lab {

struct World;

/// That of the block, liquid or gas at a point; NaN in a gap too narrow for the grid.
double temperatureAt(const World& world, Vec2 point);

} // namespace enthalpia::lab
