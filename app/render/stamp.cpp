#include "app/render/stamp.h"

#include "app/render/palette.h"

#include <QPixmapCache>
#include <QSvgRenderer>

namespace enthalpia::app {

QRectF centred(QSizeF size)
{
    return {QPointF(-0.5 * size.width(), -0.5 * size.height()), size};
}

QColor shineOf(const Symbol& symbol)
{
    return symbol.look.find("cool") == std::string::npos ? glow : palette::cold;
}

void drawPicture(QPainter& painter, const QString& name, const QRectF& area)
{
    const QSize pixels = (area.size() * painter.device()->devicePixelRatioF()).toSize().boundedTo({2048, 2048});
    if (pixels.isEmpty()) {
        return;
    }
    const QString key = QStringLiteral("symbol %1 %2 %3").arg(name).arg(pixels.width()).arg(pixels.height());
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(pixels);
        picture.fill(Qt::transparent);
        QPainter onPicture(&picture);
        QSvgRenderer(QStringLiteral(":/icons/%1.svg").arg(name)).render(&onPicture);
        onPicture.end();
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(area, picture, picture.rect());
}

void drawBox(QPainter& painter, const QRectF& box, const QBrush& fill, double radius)
{
    painter.setPen(roundPen(palette::ink, 1.3));
    painter.setBrush(fill);
    painter.drawRoundedRect(box, radius, radius);
}

void drawLight(QPainter& painter, QPointF centre, bool on)
{
    const QColor lit(0x4C, 0xE0, 0x5A);
    if (on) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(lit, 0.35));
        painter.drawEllipse(centre, 7.0, 7.0);
    }
    painter.setPen(QPen(palette::ink, 1.0));
    painter.setBrush(on ? lit : QColor(0x78, 0x84, 0x88));
    painter.drawEllipse(centre, 4.0, 4.0);
}

} // namespace enthalpia::app
