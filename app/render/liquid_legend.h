#pragma once

#include "app/render/colour_scale.h"
#include "app/render/view.h"

class QPainter;

namespace enthalpia::app {

/// Legends stand on the bench, and end at `right`.
void drawScaleLegend(QPainter& painter, const View& view, double right, const ColourScale& scale);

/// Draws nothing for a single material.
void drawMaterialLegend(QPainter& painter, const View& view, double right, const LiquidLayer& liquid);

/// The liquid's velocity on a regular lattice. An arrow as long as the lattice is wide stands for `fullSpeed`.
void drawArrows(QPainter& painter, const View& view, const LiquidLayer& liquid, double fullSpeed);

} // namespace enthalpia::app
