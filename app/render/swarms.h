#pragma once

#include "app/render/palette.h"
#include "app/render/view.h"

class QPainter;

namespace enthalpia::app {

/// Returns whether any disc is tinted by its temperature.
bool drawSwarms(QPainter& painter, const View& view, const TemperatureScale& scale, Vec2 worldSize,
                const std::vector<Swarm>& swarms);

} // namespace enthalpia::app
