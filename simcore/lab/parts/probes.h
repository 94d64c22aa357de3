#pragma once

#include "simcore/base/vec2.h"

namespace enthalpia::lab {

struct World;

/// That of the liquid or the gas at a point; NaN inside a solid.
double temperatureAt(const World& world, Vec2 point);

} // namespace enthalpia::lab
