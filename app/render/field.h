#pragma once

#include "app/render/palette.h"
#include "app/render/view.h"
#include "app/render/walled_grid.h"

#include <QImage>

#include <memory>

namespace enthalpia::app {

/// Tints the air by its temperature, up to walls and not beyond them.
class FieldPainter {
public:
    /// Returns whether there was any tint to draw.
    bool draw(QPainter& painter, const View& view, const TemperatureScale& scale, const FieldLayer& field,
              const std::vector<Segment>& walls);

private:
    void prepare(const View& view, const QRectF& shown, const FieldLayer& field, const std::vector<Segment>& walls);
    std::vector<float> warmthsOf(const TemperatureScale& scale, const FieldLayer& field) const;

    std::unique_ptr<WalledGrid> m_cells;
    View m_view;
    QImage m_tint;                               ///< Of the part of the world that is on the canvas.
    std::vector<WalledGrid::Stencil> m_stencils; ///< One for each pixel of the tint.
};

/// The colour scale, in the canvas's bottom right corner.
void drawLegend(QPainter& painter, const View& view, const TemperatureScale& scale);

} // namespace enthalpia::app
