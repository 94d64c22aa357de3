#pragma once

#include "app/render/palette.h"
#include "app/render/view.h"

class QPainter;

namespace enthalpia::app {

/// Tints the air by its temperature.
void drawField(QPainter& painter, const View& view, const TemperatureScale& scale, const FieldLayer& field);

/// The colour scale, in the canvas's bottom right corner.
void drawLegend(QPainter& painter, const View& view, const TemperatureScale& scale);

} // namespace enthalpia::app
