#pragma once

#include "app/render/liquid_field.h"
#include "app/render/view.h"

#include <QImage>

#include <memory>

namespace enthalpia::app {

/// Draws particles as one translucent body with a darker surface line, and those that fly alone as drops.
/// It keeps what it has worked out about the walls for as long as they and the view stay the same.
class LiquidPainter {
public:
    void draw(QPainter& painter, const View& view, Vec2 world, const LiquidLayer& liquid);

private:
    /// The pixels between four cell centres.
    struct Patch {
        std::array<int, 4> cells{};
        Vec2 corner; ///< The bottom left centre.
        QRect pixels;
    };

    void prepare(const View& view, Vec2 world, double pixelRatio, const LiquidLayer& liquid);
    QRect pixelsBetween(Vec2 bottomLeft, Vec2 topRight) const;
    void shadeBody();
    void shadePatch(const Patch& patch);
    void shadePixels(const Patch& patch, const std::array<Colour, 4>& colours, bool deep);
    void shadeDrops(const LiquidLayer& liquid);
    void shadeDrop(Vec2 centre, double radius, Colour colour);
    QRgb* line(int y) { return m_pixels.data() + static_cast<std::ptrdiff_t>(y) * m_size.width(); }

    std::unique_ptr<LiquidField> m_field;
    View m_view; ///< From the scene to `m_pixels`.
    QSize m_size;
    float m_lineWidth = 0.0F;
    float m_leastSlope = 0.0F;
    std::vector<QRgb> m_pixels;        ///< The whole world in device pixels, premultiplied.
    std::vector<std::uint8_t> m_sight; ///< Per pixel near a wall, which cell centres it sees.
    QRect m_painted;
};

} // namespace enthalpia::app
