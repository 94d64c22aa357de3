#include "app/render/air_symbols.h"

#include "app/render/palette.h"

namespace enthalpia::app {
namespace {

/// Turns the painter so that x points the symbol's way, and up stays up.
void aim(const Stamp& stamp)
{
    stamp.turn();
    stamp.painter.scale(1.0, std::cos(stamp.symbol.angle) < 0.0 ? -1.0 : 1.0);
}

void drawFan(const Stamp& stamp)
{
    aim(stamp);
    const double unit = std::clamp(stamp.size.height(), 36.0, 400.0) / 60.0;
    drawPicture(stamp.painter, QStringLiteral("fan"), QRectF(-36.0 * unit, -32.0 * unit, 56.0 * unit, 64.0 * unit));
    stamp.painter.setPen(roundPen(withAlpha(palette::faintInk, 0.8), 1.8));
    for (int line = -1; line <= 1 && stamp.symbol.on; ++line) {
        const QPointF tip = QPointF(line == 0 ? 52.0 : 45.0, 17.0 * line) * unit;
        stamp.painter.drawLine(tip - QPointF(24.0 * unit, 0.0), tip);
        stamp.painter.drawPolyline(QPolygonF{tip + QPointF(-5.0, -3.5), tip, tip + QPointF(-5.0, 3.5)});
    }
    drawLight(stamp.painter, {-27.0 * unit, 0.0}, stamp.symbol.on);
}

void drawLamp(const Stamp& stamp)
{
    aim(stamp);
    stamp.painter.setPen(roundPen(palette::ink, 1.3));
    stamp.painter.setBrush(stamp.symbol.on ? glow : QColor(0x8D, 0x4A, 0x44));
    stamp.painter.drawEllipse(QPointF(10.0 * stamp.zoom, 0.0), 13.0 * stamp.zoom, 18.0 * stamp.zoom);
    drawPicture(stamp.painter, QStringLiteral("lamp"),
                {QPointF(-42.0, -30.0) * stamp.zoom, QSizeF(58.0, 60.0) * stamp.zoom});
    drawLight(stamp.painter, {-29.0 * stamp.zoom, 0.0}, stamp.symbol.on);
}

void drawSpot(const Stamp& stamp)
{
    const bool cold = stamp.symbol.look == "cold-spot";
    const QColor working = cold ? palette::cold : palette::hot;
    const QColor colour = stamp.symbol.on ? working : palette::faintInk;
    QPen rim = roundPen(colour, 1.4);
    rim.setDashPattern({4.0, 3.0});
    stamp.painter.setPen(rim);
    stamp.painter.setBrush(withAlpha(colour, stamp.symbol.on ? 0.12 : 0.0));
    stamp.painter.drawEllipse(centred(stamp.size));
    stamp.painter.setOpacity(stamp.symbol.on ? 1.0 : 0.4);
    drawPicture(stamp.painter, cold ? QStringLiteral("cool") : QStringLiteral("heat"),
                centred(QSizeF(cold ? 28.0 : 22.0, 28.0) * stamp.zoom));
}

void drawHygrometer(const Stamp& stamp)
{
    drawPicture(stamp.painter, QStringLiteral("hygrometer"), centred(stamp.sizeOr(34.0, 34.0)));
}

/// It stands off a wall, or off both sides of a pipe, which is as thick as the symbol is high.
void drawFilm(const Stamp& stamp)
{
    const bool onPipe = stamp.size.height() > 0.0;
    const double skin = onPipe ? std::max(0.5 * stamp.size.height(), 5.5) : 1.5;
    const bool frozen = stamp.symbol.look == "frost";
    stamp.turn();
    stamp.painter.setPen(roundPen(frozen ? QColor(0x7F, 0xA6, 0xC4) : palette::water.darker(160), 0.9));
    stamp.painter.setBrush(frozen ? QColor(Qt::white) : palette::water);
    for (int sides = onPipe ? 2 : 1; sides > 0; --sides) {
        if (frozen) {
            stamp.painter.drawPolygon(
                QPolygonF{{0.0, -4.5}, {4.0, -4.0}, {2.5, -1.5}, {6.5, 0.0}, {2.5, 1.5}, {4.0, 4.0}, {0.0, 4.5}}
                    .translated(skin - 0.5, 0.0));
        } else {
            stamp.painter.drawEllipse(QPointF(skin + 1.5, 0.0), 2.0, 2.3);
        }
        stamp.painter.rotate(180.0);
    }
}

} // namespace

Draw airDrawingOf(std::string_view look)
{
    static constexpr auto looks = std::to_array<std::pair<std::string_view, Draw>>({
        {"cold-spot", drawSpot},
        {"dew", drawFilm},
        {"fan", drawFan},
        {"frost", drawFilm},
        {"hot-spot", drawSpot},
        {"hygrometer", drawHygrometer},
        {"lamp", drawLamp},
    });
    const auto* found = std::ranges::find(looks, look, &std::pair<std::string_view, Draw>::first);
    return found == looks.end() ? nullptr : found->second;
}

} // namespace enthalpia::app
