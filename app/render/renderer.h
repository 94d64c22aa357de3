#pragma once

#include "app/render/field.h"
#include "app/render/liquid.h"
#include "app/render/readings.h"
#include "app/render/walls.h"

namespace enthalpia::app {

/// Draws frames, for the window and for image files alike. Keeping one makes later frames faster, never different.
class Renderer {
public:
    /// Readings of these channels are edged in the colour of their curve.
    void setCurveStyles(CurveStyles styles) { m_curves = std::move(styles); }

    /// Without one, each frame's own counts.
    void setShading(std::optional<Shading> shading) { m_shading = shading; }

    /// Paints the whole of `canvas`, which is in logical pixels.
    void draw(QPainter& painter, const Frame& frame, QSizeF canvas)
    {
        draw(painter, frame, View::fitting(frame.size, canvas));
    }

    /// Any part of the frame, at any scale. The work follows the canvas's size, not the zoom.
    void draw(QPainter& painter, const Frame& frame, const View& view);

private:
    CurveStyles m_curves;
    std::optional<Shading> m_shading;

    // By the layer's index.
    std::map<std::size_t, FieldPainter> m_fields;
    std::map<std::size_t, LiquidPainter> m_liquids;
    std::map<std::size_t, WallPainter> m_walls;
};

} // namespace enthalpia::app
