#include "app/render/liquid.h"

#include <QPainter>

#include <numbers>

namespace enthalpia::app {
namespace {

constexpr float surfaceFill = 0.45F;
constexpr float bodyOpacity = 0.82F;
constexpr float lineShade = 0.66F;
constexpr std::uint8_t sightUnknown = 0xFF;

using Corners = std::array<float, 4>;

float weighted(const Corners& weights, const Corners& values)
{
    return weights[0] * values[0] + weights[1] * values[1] + weights[2] * values[2] + weights[3] * values[3];
}

/// Cells without liquid have no colour, so each counts by its fill.
Colour blend(const std::array<Colour, 4>& colours, const Corners& weights, const Corners& fills)
{
    const float perFill = 256.0F / std::max(weighted(weights, fills), 1e-6F);
    std::uint64_t sum = 0;
    std::uint64_t left = 256;
    const auto spread = [](std::uint64_t colour) { return (colour | colour << 24U) & 0x00FF00FF00FF00FFU; };
    std::size_t fullest = 0;
    for (std::size_t corner = 0; corner < colours.size(); ++corner) {
        const auto share = std::min<std::uint64_t>(left, static_cast<int>(weights[corner] * fills[corner] * perFill));
        sum += spread(colours[corner]) * share;
        left -= share;
        fullest = weights[corner] * fills[corner] > weights[fullest] * fills[fullest] ? corner : fullest;
    }
    sum = (sum + spread(colours[fullest]) * left) >> 8U & 0x00FF00FF00FF00FFU;
    return static_cast<Colour>(sum | sum >> 24U);
}

QRgb bodyPixel(Colour colour)
{
    return qPremultiply((colour & 0xFFFFFFU) | static_cast<Colour>(qAlpha(colour) * bodyOpacity) << 24U);
}

/// A pixel whose centre is `depth` pixels inside the surface.
QRgb pixelAt(float depth, float lineWidth, Colour colour)
{
    const float onLine = std::clamp(lineWidth + 0.5F - depth, 0.0F, 1.0F);
    if (onLine == 0.0F) {
        return bodyPixel(colour);
    }
    const float alpha = std::clamp(depth + 0.5F, 0.0F, 1.0F) * std::lerp(qAlpha(colour) * bodyOpacity, 255.0F, onLine);
    const float shade = std::lerp(1.0F, lineShade, onLine) * alpha / 255.0F;
    return qRgba(static_cast<int>(qRed(colour) * shade), static_cast<int>(qGreen(colour) * shade),
                 static_cast<int>(qBlue(colour) * shade), static_cast<int>(alpha));
}

} // namespace

void LiquidPainter::draw(QPainter& painter, const View& view, Vec2 world, const LiquidLayer& liquid)
{
    if (liquid.x.empty()) {
        return;
    }
    const double ratio = painter.device()->devicePixelRatioF();
    prepare(view, world, ratio, liquid);
    m_field->build(liquid);
    shadeBody();
    shadeDrops(liquid);

    QImage image(reinterpret_cast<uchar*>(m_pixels.data()), m_size.width(), m_size.height(),
                 QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    if (!m_painted.isEmpty()) {
        painter.drawImage(view.origin + (m_painted.topLeft() - m_view.origin) / ratio, image, m_painted);
    }
}

void LiquidPainter::prepare(const View& view, Vec2 world, double pixelRatio, const LiquidLayer& liquid)
{
    const double scale = view.scale * pixelRatio;
    // Only the part of the world that is on the canvas has pixels.
    const QRect shown = QRectF(-view.origin * pixelRatio, view.canvas * pixelRatio).toAlignedRect() &
                        QRect(0, -qRound(world.y * scale), qRound(world.x * scale), qRound(world.y * scale));
    const QSize size = shown.size().expandedTo({1, 1});
    const View pixelView{size, -shown.topLeft(), scale};
    // Cells are small enough to show no corners, and large enough that many particles cost little more than few.
    const double spacing = liquid.spacing * view.scale;
    const double wanted = std::max(std::clamp(spacing, 3.0, 7.0), spacing / 2.5) / view.scale;
    const Grid grid = Grid::covering(world, world.x / std::ceil(world.x / wanted));
    m_lineWidth = static_cast<float>(2.0 * pixelRatio);
    m_leastSlope = static_cast<float>(0.1 * std::min(1.0, grid.cell / liquid.spacing));

    const bool otherCells = !m_field || grid.cell != m_field->grid().cell || grid.count() != m_field->grid().count() ||
                            !m_field->cells().hasWalls(liquid.barriers);
    if (otherCells) {
        m_field = std::make_unique<LiquidField>(grid, liquid.barriers);
    }
    if (otherCells || pixelView != m_view) {
        m_size = size;
        m_pixels.assign(static_cast<std::size_t>(size.width()) * size.height(), 0);
        m_sight.assign(m_pixels.size(), sightUnknown);
        m_painted = {};
    }
    m_view = pixelView;
    for (int y = m_painted.top(); y <= m_painted.bottom(); ++y) {
        std::fill_n(line(y) + m_painted.left(), m_painted.width(), 0);
    }
    m_painted = {};
}

QRect LiquidPainter::pixelsBetween(Vec2 bottomLeft, Vec2 topRight) const
{
    const QPoint first = m_view.map({bottomLeft.x, topRight.y}).toPoint();
    const QPoint end = m_view.map({topRight.x, bottomLeft.y}).toPoint();
    return QRect(first, end - QPoint(1, 1)) & QRect({}, m_size);
}

void LiquidPainter::shadeBody()
{
    const LiquidField::Box& box = m_field->box();
    const auto centre = [this](int column, int row) { return Vec2{column + 0.5, row + 0.5} * m_field->grid().cell; };
    for (int row = box.firstRow - 1; row <= box.lastRow; ++row) {
        for (int column = box.firstColumn - 1; column <= box.lastColumn; ++column) {
            const std::array<int, 4> cells = m_field->cells().cellsAround(column, row);
            if (std::ranges::any_of(cells, [this](int cell) { return m_field->fill(cell) > 0.7F * surfaceFill; })) {
                const Vec2 corner = centre(column, row);
                shadePatch({cells, corner, pixelsBetween(corner, centre(column + 1, row + 1))});
            }
        }
    }
    m_painted =
        pixelsBetween(centre(box.firstColumn - 1, box.firstRow - 1), centre(box.lastColumn + 1, box.lastRow + 1));
}

void LiquidPainter::shadePatch(const Patch& patch)
{
    std::array<Colour, 4> colours{};
    std::ranges::transform(patch.cells, colours.begin(), [this](int cell) { return m_field->colour(cell); });
    const bool deep = !m_field->cells().nearWall(patch.cells) &&
                      std::ranges::all_of(patch.cells, [this](int cell) { return m_field->fill(cell) > 0.75F; });
    // Colours that differ only in their last two bits need no blending.
    const bool plain = std::ranges::all_of(colours, [&](Colour c) { return ((c ^ colours[0]) & 0xFCFCFCFCU) == 0; });
    if (!deep || !plain) {
        shadePixels(patch, colours, deep);
        return;
    }
    const QRgb pixel = bodyPixel(colours[0]);
    for (int y = patch.pixels.top(); y <= patch.pixels.bottom(); ++y) {
        std::fill_n(line(y) + patch.pixels.left(), patch.pixels.width(), pixel);
    }
}

void LiquidPainter::shadePixels(const Patch& patch, const std::array<Colour, 4>& colours, bool deep)
{
    Corners fills{};
    Corners slopes{};
    for (std::size_t corner = 0; corner < fills.size(); ++corner) {
        fills[corner] = m_field->fill(patch.cells[corner]);
        slopes[corner] = deep ? 0.0F : m_field->slope(patch.cells[corner]);
    }
    const bool nearWall = m_field->cells().nearWall(patch.cells);
    const auto cellPixels = static_cast<float>(m_field->grid().cell * m_view.scale);
    const QPointF corner = m_view.map(patch.corner) - QPointF(0.5, 0.5);
    for (int y = patch.pixels.top(); y <= patch.pixels.bottom(); ++y) {
        const float v = std::clamp(static_cast<float>(corner.y() - y) / cellPixels, 0.0F, 1.0F);
        for (int x = patch.pixels.left(); x <= patch.pixels.right(); ++x) {
            const float u = std::clamp(static_cast<float>(x - corner.x()) / cellPixels, 0.0F, 1.0F);
            Corners weights = WalledGrid::bilinear(u, v);
            if (nearWall) {
                std::uint8_t& sight = m_sight[y * m_size.width() + x];
                sight = sight == sightUnknown ? m_field->cells().sight(m_view.unmap({x + 0.5, y + 0.5}), patch.cells)
                                              : sight;
                WalledGrid::keepSeen(weights, sight);
            }
            const float slope = std::max(weighted(weights, slopes), m_leastSlope);
            const float depth = (weighted(weights, fills) - surfaceFill) / slope * cellPixels;
            if (depth > -0.5F) {
                line(y)[x] = pixelAt(depth, m_lineWidth, blend(colours, weights, fills));
            }
        }
    }
}

void LiquidPainter::shadeDrops(const LiquidLayer& liquid)
{
    for (std::size_t i = 0; i < liquid.x.size(); ++i) {
        const Vec2 centre{liquid.x[i], liquid.y[i]};
        if (m_field->fill(m_field->grid().cellAt(centre)) < 0.9F && m_field->fillAt(centre) < 0.75F * surfaceFill) {
            const double radius = liquid.spacing * std::sqrt(liquid.size[i] / std::numbers::pi);
            shadeDrop(centre, std::max(radius, 0.5 * m_lineWidth / m_view.scale), liquid.colour[i]);
        }
    }
}

void LiquidPainter::shadeDrop(Vec2 centre, double radius, Colour colour)
{
    const double reach = radius + 1.0 / m_view.scale;
    const QRect pixels = pixelsBetween(centre - Vec2{reach, reach}, centre + Vec2{reach, reach});
    m_painted |= pixels;
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        for (int x = pixels.left(); x <= pixels.right(); ++x) {
            const Vec2 point = m_view.unmap({x + 0.5, y + 0.5});
            const auto depth = static_cast<float>((radius - length(point - centre)) * m_view.scale);
            const QRgb pixel = pixelAt(depth, 0.5F * m_lineWidth, colour);
            if (qAlpha(line(y)[x]) < std::min(qAlpha(pixel), 128) && m_field->cells().sees(centre, point)) {
                line(y)[x] = pixel;
            }
        }
    }
}

} // namespace enthalpia::app
