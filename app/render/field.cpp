#include "app/render/field.h"

#include "app/render/readings.h"

#include <QPainter>

namespace enthalpia::app {
namespace {

constexpr double tintStrength = 0.4;
constexpr double pixelsPerSample = 2.5; // Fine enough for the thinnest wall to hide the steps along it.
constexpr float fadingSamples = 16.0F;

} // namespace

bool FieldPainter::draw(QPainter& painter, const View& view, const TemperatureScale& scale, const FieldLayer& field,
                        const std::vector<Segment>& walls)
{
    const auto shows = [&scale](float temperature) { return std::abs(scale.warmth(temperature)) > 0.02; };
    if (std::ranges::none_of(field.temperatures, shows)) {
        return false;
    }
    const QRectF world = view.rectTo(Vec2{1.0 * field.columns, 1.0 * field.rows} * field.cell);
    const QRectF shown = world & view.visible();
    if (shown.isEmpty()) {
        return true;
    }
    prepare(view, shown, field, walls);
    const double inFromLeft = (shown.left() - world.left()) / pixelsPerSample;
    const double inFromTop = (shown.top() - world.top()) / pixelsPerSample;
    const double inFromRight = (world.right() - shown.right()) / pixelsPerSample + m_tint.width() - 1;
    const std::vector<float> warmths = warmthsOf(scale, field);

    constexpr int steps = 255;
    std::array<QRgb, 2 * steps + 1> glazes{};
    for (int step = -steps; step <= steps; ++step) {
        glazes.at(step + steps) = qPremultiply(TemperatureScale::glaze(step / double{steps}, tintStrength).rgba());
    }
    for (int y = 0; y < m_tint.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(m_tint.scanLine(y));
        const WalledGrid::Stencil* stencils = &m_stencils[static_cast<std::size_t>(y) * m_tint.width()];
        for (int x = 0; x < m_tint.width(); ++x) {
            // The tint fades out at the sides and the top of the world, which has no walls to show there.
            const auto inside = static_cast<float>(std::min({inFromLeft + x, inFromTop + y, inFromRight - x}));
            const float opacity = std::clamp((inside + 0.5F) / fadingSamples, 0.0F, 1.0F);
            line[x] = glazes[steps + qRound(stencils[x].sample(warmths) * opacity * steps)];
        }
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(shown, m_tint);
    painter.restore();
    return true;
}

void FieldPainter::prepare(const View& view, const QRectF& shown, const FieldLayer& field,
                           const std::vector<Segment>& walls)
{
    const Grid grid{field.columns, field.rows, field.cell};
    const QSize size = (shown.size() / pixelsPerSample).toSize().expandedTo({1, 1});
    if (m_cells && view == m_view && m_cells->grid().columns == grid.columns && m_cells->grid().rows == grid.rows &&
        m_cells->grid().cell == grid.cell && m_cells->hasWalls(walls)) {
        return;
    }
    m_cells = std::make_unique<WalledGrid>(grid, walls);
    m_tint = QImage(size, QImage::Format_ARGB32_Premultiplied);
    m_stencils.clear();
    m_view = view;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const QPointF pixel((x + 0.5) * shown.width() / size.width(), (y + 0.5) * shown.height() / size.height());
            m_stencils.push_back(m_cells->stencilAt(view.unmap(shown.topLeft() + pixel)));
        }
    }
}

/// A cell without air takes after those beside it, so that the tint reaches a liquid's surface.
std::vector<float> FieldPainter::warmthsOf(const TemperatureScale& scale, const FieldLayer& field) const
{
    std::vector<float> warmths(field.temperatures.size());
    for (int cell = 0; cell < m_cells->grid().count(); ++cell) {
        float temperature = field.temperatures[cell];
        for (const int neighbour : m_cells->neighbours(cell)) {
            temperature = std::isnan(temperature) ? field.temperatures[neighbour] : temperature;
        }
        warmths[cell] = static_cast<float>(scale.warmth(temperature));
    }
    return warmths;
}

void drawLegend(QPainter& painter, const View& view, const TemperatureScale& scale)
{
    const QRectF card(view.canvas.width() - 190.0, view.canvas.height() - 35.0, 182.0, 30.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette::background);
    painter.drawRoundedRect(card, 5.0, 5.0);

    const QRectF bar(card.left() + 8.0, card.top() + 5.0, card.width() - 16.0, 7.0);
    QLinearGradient colours(bar.topLeft(), bar.topRight());
    constexpr int stops = 8;
    for (int stop = -stops; stop <= stops; ++stop) {
        const double end = stop < 0 ? scale.coldest() : scale.hottest();
        const double temperature = std::lerp(scale.neutral(), end, std::abs(stop) / double{stops});
        colours.setColorAt(0.5 + 0.5 * stop / stops, scale.tinted(palette::background, temperature, 0.85));
    }
    painter.setBrush(colours);
    painter.drawRoundedRect(bar, 3.0, 3.0);

    const DisplayUnit unit = displayUnit(Quantity::Temperature);
    const auto write = [&](double temperature, Qt::Alignment alignment) {
        const QRectF line(bar.left(), bar.bottom() + 1.0, bar.width(), 16.0);
        painter.drawText(line, formatNumber(unit.from(temperature), 0) + QChar::Nbsp + unit.symbol, alignment);
    };
    painter.setFont(labelFont(11));
    painter.setPen(palette::ink);
    write(scale.coldest(), Qt::AlignLeft | Qt::AlignVCenter);
    write(scale.neutral(), Qt::AlignCenter);
    write(scale.hottest(), Qt::AlignRight | Qt::AlignVCenter);
}

} // namespace enthalpia::app
