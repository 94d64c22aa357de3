#include "app/canvas/rulers.h"

#include "app/render/palette.h"
#include "app/render/readings.h"

#include <QPainter>

#include <array>

namespace enthalpia::app {
namespace {

double roundStepAbove(double least)
{
    constexpr std::array multiples{1.0, 2.0, 5.0, 10.0, 20.0};
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    return decade * *std::ranges::lower_bound(multiples, least / decade);
}

/// The numbers on a ruler stand on every fifth or tenth line of the grid.
int linesPerNumber(double step)
{
    const double leading = step / std::pow(10.0, std::floor(std::log10(step) + 1e-9));
    return leading > 3.0 ? 10 : 5;
}

/// Calls `visit(index, pixel)` for each line of the grid that crosses that axis on the canvas and in the scene.
template <typename Visit>
void forGridLines(const View& view, Vec2 size, Qt::Orientation axis, Visit visit)
{
    const double step = gridStep(view);
    const bool level = axis == Qt::Horizontal;
    const Vec2 low = view.unmap(view.visible().bottomLeft());
    const Vec2 high = view.unmap(view.visible().topRight());
    const long first = std::lround(std::ceil(std::max(0.0, level ? low.x : low.y) / step));
    const long last =
        std::lround(std::floor((level ? std::min(size.x, high.x) : std::min(size.y, high.y)) / step + 1e-6));
    for (long index = first; index <= last; ++index) {
        const QPointF pixel = view.map(Vec2{1.0, 1.0} * (index * step));
        visit(index, std::floor(level ? pixel.x() : pixel.y()));
    }
}

} // namespace

double gridStep(const View& view)
{
    constexpr double leastSpacing = 7.5; // px
    return roundStepAbove(leastSpacing / view.scale);
}

void drawSheet(QPainter& painter, const View& view, Vec2 size, bool withGrid)
{
    const QRectF sheet = view.rectTo(size) & view.visible(2.0);
    const QRegion beyond = QRegion(view.visible().toRect()) - QRegion(sheet.toRect());
    for (const QRect& part : beyond) {
        painter.fillRect(part, withAlpha(palette::faintInk, 0.08));
    }
    if (withGrid) {
        const int every = linesPerNumber(gridStep(view));
        const auto colour = [every](long index) {
            return withAlpha(palette::accent, index % every == 0 ? 0.15 : 0.06);
        };
        forGridLines(view, size, Qt::Horizontal, [&](long index, double x) {
            painter.fillRect(QRectF(x, sheet.top(), 1.0, sheet.height()), colour(index));
        });
        forGridLines(view, size, Qt::Vertical, [&](long index, double y) {
            painter.fillRect(QRectF(sheet.left(), y, sheet.width(), 1.0), colour(index));
        });
    }
    painter.setPen(QPen(withAlpha(palette::faintInk, 0.6), 1.0));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(sheet);
}

void drawRulers(QPainter& painter, const View& view, Vec2 size)
{
    const double step = gridStep(view);
    const int every = linesPerNumber(step);
    const bool inMetres = step * every >= 0.5 - 1e-9;
    const double perLine = inMetres ? step : 100.0 * step;
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(perLine * every) - 1e-9)));
    const QColor paper = palette::background.darker(104);

    painter.setFont(labelFont(10));
    painter.setPen(palette::faintInk);
    for (const Qt::Orientation axis : {Qt::Horizontal, Qt::Vertical}) {
        const bool level = axis == Qt::Horizontal;
        const double extent = level ? view.canvas.width() : view.canvas.height();
        painter.save();
        if (!level) {
            painter.translate(0.0, extent);
            painter.rotate(-90.0);
        }
        painter.fillRect(QRectF(0.0, 0.0, extent, rulerWidth), paper);
        painter.fillRect(QRectF(0.0, rulerWidth - 1.0, extent, 1.0), paper.darker(125));
        forGridLines(view, size, axis, [&](long index, double pixel) {
            const double along = level ? pixel : extent - pixel - 1.0;
            const double tick = index % every == 0 ? 12.0 : 4.0;
            painter.fillRect(QRectF(along, rulerWidth - tick, 1.0, tick), palette::faintInk);
            if (index % every == 0) {
                painter.drawText(QPointF(along + 3.0, 12.0), formatNumber(index * perLine, decimals));
            }
        });
        painter.restore();
    }
    const QRectF corner(0.0, 0.0, rulerWidth, rulerWidth);
    painter.fillRect(corner, paper);
    painter.drawText(corner, Qt::AlignCenter, inMetres ? QStringLiteral("m") : QStringLiteral("cm"));
}

} // namespace enthalpia::app
