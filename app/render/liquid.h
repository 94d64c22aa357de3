#pragma once

#include "app/render/colour_scale.h"
#include "app/render/finish.h"
#include "app/render/liquid_field.h"
#include "app/render/view.h"

#include <QImage>

#include <memory>

namespace enthalpia::app {

/// Draws particles as one translucent body with a darker surface line, and those that fly alone as drops.
/// Where there are several materials, each is then drawn over that as a body of its own.
/// It keeps what it has worked out about the walls for as long as they and the view stay the same.
class LiquidPainter {
public:
    /// In the colours of `scale`, if there is one. With `raw`, each particle is a dot.
    void draw(QPainter& painter, const View& view, Vec2 world, const LiquidLayer& liquid,
              const ColourScale* scale = nullptr, bool raw = false);

private:
    /// The pixels between four cell centres.
    struct Patch {
        std::array<int, 4> cells{};
        Vec2 corner; ///< The bottom left centre.
        QRect pixels;
    };

    void prepare(const View& view, Vec2 world, double pixelRatio, const LiquidLayer& liquid);
    QRect pixelsBetween(Vec2 bottomLeft, Vec2 topRight) const;
    QRect pixelsAround(Vec2 centre, double radius); ///< And counts them as painted.
    Finish finishOf(Finish::Look look, const LiquidField::Selection& selection, bool showsNumbers) const;
    void shadeMaterials(const LiquidLayer& liquid, std::span<const Colour> colours, bool showsNumbers);
    void shadeParticles(const LiquidLayer& liquid);
    void shadeBody();
    void paint(int x, int y, float depth, float lineWidth, Colour colour);
    void shadePatch(const Patch& patch);
    void shadePixels(const Patch& patch, const std::array<Colour, 4>& colours, bool deep);
    void shadeDrops(const LiquidField::Selection& selection, bool overLiquid);
    void shadeDrop(Vec2 centre, double radius, Colour colour, bool overLiquid);
    QRgb* line(int y) { return m_pixels.data() + static_cast<std::ptrdiff_t>(y) * m_size.width(); }

    std::unique_ptr<LiquidField> m_field;
    View m_view; ///< From the scene to `m_pixels`.
    QSize m_size;
    Finish m_finish;
    std::vector<int> m_members;
    float m_lineWidth = 0.0F;
    float m_leastSlope = 0.0F;
    std::vector<QRgb> m_pixels;        ///< The whole world in device pixels, premultiplied.
    std::vector<std::uint8_t> m_sight; ///< Per pixel near a wall, which cell centres it sees.
    QRect m_painted;
};

} // namespace enthalpia::app
