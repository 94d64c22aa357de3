#include "app/render/field.h"

#include "app/render/readings.h"

#include <QImage>
#include <QPainter>

namespace enthalpia::app {
namespace {

constexpr double tintStrength = 0.5;

} // namespace

void drawField(QPainter& painter, const View& view, const TemperatureScale& scale, const FieldLayer& field)
{
    QImage tint(field.columns, field.rows, QImage::Format_ARGB32_Premultiplied);
    QRect tinted;
    for (int row = 0; row < field.rows; ++row) {
        const int y = field.rows - 1 - row;
        auto* line = reinterpret_cast<QRgb*>(tint.scanLine(y));
        for (int column = 0; column < field.columns; ++column) {
            const double warmth = scale.warmth(field.temperatures[row * field.columns + column]);
            line[column] = qPremultiply(TemperatureScale::glaze(warmth, tintStrength).rgba());
            if (line[column] != 0) {
                tinted |= QRect(column - 1, y - 1, 3, 3);
            }
        }
    }
    if (tinted.isEmpty()) {
        return;
    }
    tinted &= tint.rect();
    const double cell = field.cell * view.scale;
    const QPointF topLeft = view.map({0.0, field.rows * field.cell}) + QPointF(tinted.topLeft()) * cell;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(topLeft, QSizeF(tinted.size()) * cell), tint, tinted);
    painter.restore();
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
