#include "app/render/dots.h"

#include "app/render/palette.h"

#include <QPainter>
#include <QPainterPath>

namespace enthalpia::app {
namespace {

QColor colourOr(Colour colour, const QColor& usual)
{
    return colour == 0 ? usual : QColor::fromRgba(colour);
}

void drawBubble(QPainter& painter, QPointF centre, double radius)
{
    painter.setPen(QPen(QColor(255, 255, 255, 220), 1.0));
    painter.setBrush(QColor(255, 255, 255, 90));
    painter.drawEllipse(centre, radius, radius);
}

void drawDrop(QPainter& painter, QPointF centre, double radius, const QColor& colour)
{
    QPainterPath drop(centre - QPointF(0.0, 2.1 * radius));
    drop.arcTo(QRectF(centre - QPointF(radius, radius), QSizeF(2.0 * radius, 2.0 * radius)), 150.0, 240.0);
    drop.closeSubpath();
    painter.setPen(QPen(withAlpha(colour.darker(160), 1.0), 1.0));
    painter.setBrush(colour);
    painter.drawPath(drop);
}

void drawDisc(QPainter& painter, QPointF centre, double radius, const QBrush& brush)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawEllipse(centre, radius, radius);
}

void drawFog(QPainter& painter, QPointF centre, double radius, const QColor& colour)
{
    // Greyed, since white fog would not show on the pale background.
    const QColor grey = mix(colour, palette::faintInk, 0.3);
    QRadialGradient puff(centre, radius);
    puff.setColorAt(0.0, withAlpha(grey, 0.7 * colour.alphaF()));
    puff.setColorAt(1.0, withAlpha(grey, 0.0));
    drawDisc(painter, centre, radius, puff);
}

} // namespace

void drawDots(QPainter& painter, const View& view, const std::vector<Dot>& dots)
{
    for (const Dot& dot : dots) {
        const QPointF centre = view.map(dot.centre);
        const double radius = dot.radius * view.scale;
        if (!view.visible(3.0 * radius + 6.0).contains(centre)) {
            continue;
        }
        switch (dot.look) {
        case Dot::Look::Bubble:
            drawBubble(painter, centre, std::max(radius, 1.5));
            break;
        case Dot::Look::Drop:
            drawDrop(painter, centre, std::max(radius, 2.5), colourOr(dot.colour, palette::water));
            break;
        case Dot::Look::Vapour:
            drawDisc(painter, centre, std::max(radius, 1.6), colourOr(dot.colour, withAlpha(palette::faintInk, 0.6)));
            break;
        case Dot::Look::Fog:
            drawFog(painter, centre, std::max(radius, 4.0), colourOr(dot.colour, Qt::white));
            break;
        }
    }
}

} // namespace enthalpia::app
