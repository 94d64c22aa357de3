#pragma once

#include "simcore/model/frame.h"

#include <QPainter>
#include <QtMath>

namespace enthalpia::app {

constexpr QColor glow{0xFF, 0x5A, 0x1F};

/// A symbol on the canvas. The painter's origin is at its centre.
struct Stamp {
    QPainter& painter;
    const Symbol& symbol;
    QSizeF size;       ///< px; zero for the natural size.
    double aboveBench; ///< px
    double zoom;       ///< Natural sizes follow the canvas, so that devices stay in proportion to the apparatus.

    QSizeF sizeOr(double width, double height) const
    {
        const double w = size.width() > 0.0 ? size.width() : width * zoom;
        return {w, size.height() > 0.0 ? size.height() : w * height / width};
    }
    void turn() const { painter.rotate(-qRadiansToDegrees(symbol.angle)); }
};

using Draw = void (*)(const Stamp&);

QRectF centred(QSizeF size);

/// The colour of a heater or chiller at work.
QColor shineOf(const Symbol& symbol);

/// Draws a picture from resources/icons, stretched to fill `area`.
void drawPicture(QPainter& painter, const QString& name, const QRectF& area);

void drawBox(QPainter& painter, const QRectF& box, const QBrush& fill, double radius);
void drawLight(QPainter& painter, QPointF centre, bool on);

} // namespace enthalpia::app
