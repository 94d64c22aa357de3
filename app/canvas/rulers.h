#pragma once

#include "app/render/view.h"

class QPainter;

namespace enthalpia::app {

constexpr double rulerWidth = 20.0; ///< px

/// 1, 2 or 5 times a power of ten, in m: as fine as a hand can aim at this zoom.
double gridStep(const View& view);

/// The border of a scene of `size`, and the grid within it.
void drawSheet(QPainter& painter, const View& view, Vec2 size, bool withGrid);

/// Along the top and the left of the canvas.
void drawRulers(QPainter& painter, const View& view, Vec2 size);

} // namespace enthalpia::app
