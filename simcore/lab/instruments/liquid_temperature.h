#pragma once

#include "simcore/base/vec2.h"

#include <optional>

namespace enthalpia::lab {

struct World;

/// Linear between the cells around a point, and between a cell and a freezing front. So a reading does not jump with
/// the grid. Of several layers it reads the one at the point. Nothing if those cells hold next to no liquid.
std::optional<double> interpolatedLiquidTemperature(const World& world, Vec2 point);

} // namespace enthalpia::lab
