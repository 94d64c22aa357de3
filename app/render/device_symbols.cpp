#include "app/render/device_symbols.h"

#include "app/render/palette.h"

namespace enthalpia::app {
namespace {

constexpr QColor signalRed{0xC6, 0x28, 0x28};

/// Draws the picture of that name so that its point `anchor` lies on the symbol's centre, and leaves the painter in
/// the picture's units.
void drawAnchored(const Stamp& stamp, const char* name, QSizeF size, QPointF anchor)
{
    drawPicture(stamp.painter, QLatin1String(name), {-anchor * stamp.zoom, size * stamp.zoom});
    stamp.painter.scale(stamp.zoom, stamp.zoom);
}

void drawInLine(const Stamp& stamp, const char* name, QSizeF size)
{
    stamp.turn();
    drawAnchored(stamp, name, size, QRectF({}, size).center());
}

void drawPump(const Stamp& stamp)
{
    drawInLine(stamp, "pump", {56.0, 44.0});
    drawLight(stamp.painter, {-1.0, 0.0}, stamp.symbol.on);
}

/// As on a ball valve, the lever lies along the pipe while it is open.
void drawHandValve(const Stamp& stamp)
{
    drawInLine(stamp, "valve", {40.0, 22.0});
    if (!stamp.symbol.on) {
        stamp.painter.rotate(std::cos(stamp.symbol.angle) < 0.0 ? 90.0 : -90.0);
    }
    drawBox(stamp.painter, {-5.0, -3.5, 36.0, 7.0}, signalRed, 3.5);
    drawBox(stamp.painter, centred({8.0, 8.0}), materialLook("steel").fill, 4.0);
}

void drawCheckValve(const Stamp& stamp)
{
    drawInLine(stamp, "check-valve", {40.0, 24.0});
}

void drawReliefValve(const Stamp& stamp)
{
    stamp.turn();
    stamp.painter.rotate(90.0);
    drawAnchored(stamp, "relief-valve", {28.0, 42.0}, {14.0, 40.0});
    stamp.painter.setPen(roundPen(palette::faintInk, 1.6));
    for (int ray = -1; ray <= 1 && stamp.symbol.on; ++ray) {
        for (const double side : {-1.0, 1.0}) {
            stamp.painter.drawLine(QPointF(side * 13.0, 3.0 * ray - 22.0), QPointF(side * 24.0, 8.0 * ray - 24.0));
        }
    }
}

void drawTap(const Stamp& stamp)
{
    drawAnchored(stamp, "tap", {64.0, 52.0}, {55.0, 50.0});
    drawLight(stamp.painter, {-23.0, -22.0}, stamp.symbol.on);
}

void drawDrain(const Stamp& stamp)
{
    drawAnchored(stamp, "drain", {36.0, 30.0}, {18.0, 4.0});
    if (!stamp.symbol.on) {
        drawBox(stamp.painter, {-13.0, -9.0, 26.0, 7.0}, signalRed, 3.0);
    }
}

void drawManometer(const Stamp& stamp)
{
    drawAnchored(stamp, "manometer", {44.0, 64.0}, {22.0, 62.0});
    stamp.painter.translate(0.0, -40.0);
    stamp.turn();
    stamp.painter.setPen(roundPen(signalRed, 1.8));
    stamp.painter.drawLine(QPointF(-3.0, 0.0), QPointF(14.0, 0.0));
    drawBox(stamp.painter, centred({3.0, 3.0}), palette::ink, 1.5);
}

void drawFlowMeter(const Stamp& stamp)
{
    constexpr int vanes = 6;
    drawInLine(stamp, "flow-meter", {44.0, 30.0});
    stamp.painter.setPen(roundPen(stamp.symbol.on ? signalRed : palette::faintInk, 2.0));
    for (int vane = 0; vane < vanes; ++vane) {
        stamp.painter.drawPolyline(QPolygonF{{0.0, 0.0}, {5.0, 0.0}, {8.0, 2.5}});
        stamp.painter.rotate(360.0 / vanes);
    }
}

void drawTimer(const Stamp& stamp)
{
    drawAnchored(stamp, "timer", {36.0, 40.0}, {18.0, 23.0});
    drawLight(stamp.painter, {-6.5, 4.0}, stamp.symbol.on);
}

/// The inside of a straight stretch of pipe, as wide as drawPipes() shows it.
QRectF boreOf(const Stamp& stamp)
{
    stamp.turn();
    return centred({stamp.size.width(), std::max(stamp.size.height(), 9.0)});
}

void drawSleeve(const Stamp& stamp)
{
    constexpr double pitch = 7.0;
    const QRectF sleeve = boreOf(stamp).adjusted(0.0, -7.0, 0.0, 7.0);
    const QColor wire = stamp.symbol.on ? shineOf(stamp.symbol) : palette::faintInk;
    drawBox(stamp.painter, sleeve, withAlpha(wire, 0.22), 4.0);
    stamp.painter.setPen(roundPen(wire, 2.4));
    for (int turn = 1; pitch * (turn + 0.7) < sleeve.width(); ++turn) {
        const double x = sleeve.left() + pitch * turn;
        stamp.painter.drawLine(QPointF(x - 2.0, sleeve.bottom() - 2.5), QPointF(x + 2.0, sleeve.top() + 2.5));
    }
}

/// One stage: rings on a grating.
void drawPacking(const Stamp& stamp)
{
    constexpr double ring = 7.0;
    const QRectF stage = boreOf(stamp);
    const int rows = std::max(1, qFloor(stage.width() / ring));
    const int across = std::max(1, qFloor(stage.height() / ring));
    stamp.painter.setPen(QPen(withAlpha(palette::ink, 0.55), 1.0));
    stamp.painter.setBrush(withAlpha(Qt::white, 0.35));
    for (int row = 0; row < rows; ++row) {
        const int shifted = across > 1 ? row % 2 : 0;
        for (int i = 0; i < across - shifted; ++i) {
            stamp.painter.drawEllipse(stage.topLeft() + QPointF(stage.width() * (row + 0.5) / rows,
                                                                stage.height() * (i + 0.5 + 0.5 * shifted) / across),
                                      0.4 * ring, 0.4 * ring);
        }
    }
    stamp.painter.setPen(QPen(palette::ink, 1.2));
    stamp.painter.drawLine(stage.topLeft(), stage.bottomLeft());
}

void drawRefluxHead(const Stamp& stamp)
{
    const QRectF head = centred({26.0 * stamp.zoom, boreOf(stamp).height() + 18.0});
    const QColor water = mix(palette::water, Qt::white, 0.2);
    drawBox(stamp.painter, {-3.5, head.top() - 9.0, 7.0, head.height() + 18.0}, water, 1.0);
    drawBox(stamp.painter, head, water, 6.0);
    stamp.painter.setPen(roundPen(palette::accent, 1.8));
    stamp.painter.drawLine(QPointF(7.0, 0.0), QPointF(-7.0, 0.0));
    stamp.painter.drawPolyline(QPolygonF{{-2.0, -4.5}, {-7.0, 0.0}, {-2.0, 4.5}});
}

void drawReach(const Stamp& stamp, const QColor& colour)
{
    stamp.painter.setPen(QPen(withAlpha(colour, 0.8), 1.4, Qt::DashLine));
    stamp.painter.setBrush(withAlpha(colour, 0.12));
    stamp.painter.drawEllipse(centred(stamp.size));
}

void drawJug(const Stamp& stamp)
{
    drawAnchored(stamp, "pour", {56.0, 48.0}, {3.0, 45.0});
}

void drawPipette(const Stamp& stamp)
{
    drawAnchored(stamp, "add", {24.0, 64.0}, {12.0, 62.0});
}

void drawSpoon(const Stamp& stamp)
{
    drawReach(stamp, palette::faintInk);
    stamp.turn();
    drawAnchored(stamp, "stir", {24.0, 72.0}, {12.0, 61.0});
}

void drawFlame(const Stamp& stamp)
{
    drawReach(stamp, palette::hot);
    drawAnchored(stamp, "heat", {32.0, 44.0}, {16.0, 28.0});
}

void drawSnowflake(const Stamp& stamp)
{
    drawReach(stamp, palette::cold);
    drawAnchored(stamp, "cool", {40.0, 40.0}, {20.0, 20.0});
}

} // namespace

Draw deviceDrawingOf(std::string_view look)
{
    static constexpr auto looks = std::to_array<std::pair<std::string_view, Draw>>({
        {"add", drawPipette},
        {"check-valve", drawCheckValve},
        {"cool", drawSnowflake},
        {"cooling-sleeve", drawSleeve},
        {"drain", drawDrain},
        {"flow-meter", drawFlowMeter},
        {"heat", drawFlame},
        {"heating-sleeve", drawSleeve},
        {"manometer", drawManometer},
        {"packing", drawPacking},
        {"pour", drawJug},
        {"pump", drawPump},
        {"reflux-head", drawRefluxHead},
        {"relief-valve", drawReliefValve},
        {"stir", drawSpoon},
        {"tap", drawTap},
        {"timer", drawTimer},
        {"valve", drawHandValve},
    });
    const auto* found = std::ranges::find(looks, look, &std::pair<std::string_view, Draw>::first);
    return found == looks.end() ? nullptr : found->second;
}

} // namespace enthalpia::app
