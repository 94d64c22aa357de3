#include "app/render/walls.h"

#include "app/render/palette.h"

#include <QPainter>
#include <QPainterPath>

namespace enthalpia::app {
namespace {

constexpr double leastWidth = 4.0;
constexpr double outlineWidth = 1.3;
constexpr double cornerRadius = 5.0;
constexpr double leastDoorWidth = 9.0;

double widthOf(const View& view, const WallShape& wall)
{
    return std::max(wall.thickness * view.scale, leastWidth);
}

/// Paints the wall, wider by `extra` on each side: a square-cornered core with a round rim.
void paintWall(QPainter& painter, const View& view, const WallShape& wall, const QBrush& brush, double extra)
{
    QPainterPath line;
    line.addPolygon(view.map(wall.points));
    const double width = widthOf(view, wall);
    const double core = width - 2.0 * cornerRadius;
    if (core < 1.0) {
        painter.strokePath(line, roundPen(brush, width + 2.0 * extra));
        return;
    }
    QPainterPathStroker stroker(QPen(brush, core, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    stroker.setMiterLimit(1.0);
    painter.setPen(roundPen(brush, 2.0 * (cornerRadius + extra)));
    painter.setBrush(brush);
    painter.drawPath(stroker.createStroke(line));
}

QBrush fillOf(const MaterialLook& look)
{
    if (!look.hatched) {
        return look.fill;
    }
    QLinearGradient stripes(0.0, 0.0, 4.5, 4.5);
    stripes.setSpread(QGradient::RepeatSpread);
    stripes.setStops({{0.0, look.fill}, {0.6, look.fill}, {0.8, mix(look.fill, look.outline, 0.42)}, {1.0, look.fill}});
    return stripes;
}

/// Walls of one material merge where they meet, because all outlines go down before any filling.
void paintMerged(QPainter& painter, const View& view, const std::vector<const WallShape*>& walls)
{
    const MaterialLook look = materialLook(walls.front()->material);
    for (const WallShape* wall : walls) {
        paintWall(painter, view, *wall, look.outline, 0.5 * outlineWidth);
    }
    // The filling replaces what is under it, so that glass stays translucent.
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (const WallShape* wall : walls) {
        paintWall(painter, view, *wall, fillOf(look), -0.5 * outlineWidth);
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

/// The middle of the fixed wall that comes closest to a door's ends: the room that the door closes.
Vec2 inside(const WallShape& door, const std::vector<WallShape>& walls)
{
    Vec2 middle = door.points.front();
    double closest = INFINITY;
    for (const WallShape& wall : walls) {
        Vec2 sum;
        double toFront = INFINITY;
        double toBack = INFINITY;
        for (const Vec2 point : wall.points) {
            sum = sum + point;
            toFront = std::min(toFront, length(point - door.points.front()));
            toBack = std::min(toBack, length(point - door.points.back()));
        }
        if (!wall.leaks && toFront + toBack < closest) {
            closest = toFront + toBack;
            middle = sum * (1.0 / std::ssize(wall.points));
        }
    }
    return middle;
}

void paintHandle(QPainter& painter, const View& view, const WallShape& door, Vec2 room)
{
    const std::size_t half = door.points.size() / 2;
    const Segment leaf{door.points[half - 1], door.points[half]};
    const double extent = length(leaf.to - leaf.from);
    if (extent == 0.0) {
        return;
    }
    const Vec2 along = (leaf.to - leaf.from) * (1.0 / extent);
    const Vec2 left{-along.y, along.x};
    const Vec2 outwards = left * ((dot(left, room - leaf.from) > 0.0 ? -1.0 : 1.0) / view.scale);
    const Vec2 foot = leaf.at(0.5) + outwards * (0.5 * widthOf(view, door));
    const Vec2 reach = along * std::min(0.2 * extent, 40.0 / view.scale);
    const Vec2 grip = foot + outwards * 13.0;
    const QPolygonF handle = view.map(std::array{foot - reach, grip - reach * 0.9, grip + reach * 0.9, foot + reach});
    const MaterialLook steel = materialLook("steel");
    painter.setPen(roundPen(steel.outline, 7.0));
    painter.drawPolyline(handle);
    painter.setPen(roundPen(steel.fill, 4.5));
    painter.drawPolyline(handle);
}

} // namespace

void WallPainter::draw(QPainter& painter, const View& view, const std::vector<WallShape>& walls)
{
    const double ratio = painter.device()->devicePixelRatioF();
    if (view != m_view || walls != m_walls || ratio != m_picture.devicePixelRatio()) {
        m_view = view;
        m_walls = walls;
        repaint(ratio);
    }
    painter.drawImage(QPointF(), m_picture);
}

void WallPainter::repaint(double pixelRatio)
{
    m_picture = QImage((m_view.canvas * pixelRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
    m_picture.setDevicePixelRatio(pixelRatio);
    m_picture.fill(Qt::transparent);
    QPainter painter(&m_picture);
    painter.setRenderHint(QPainter::Antialiasing);

    std::vector<std::vector<const WallShape*>> groups;
    for (const WallShape& wall : m_walls) {
        if (!m_view.shows(wall.points, widthOf(m_view, wall) + 20.0)) {
            continue;
        }
        const auto alike = std::ranges::find_if(groups, [&wall](const auto& group) {
            return !wall.leaks && !group.front()->leaks && group.front()->material == wall.material;
        });
        if (alike != groups.end()) {
            alike->push_back(&wall);
        } else if (wall.points.size() >= 2) {
            groups.push_back({&wall});
        }
    }
    // Thick walls go on top, so that a shelf ends at the cabinet's inner face.
    std::ranges::sort(groups, {}, [this](const auto& group) {
        const WallShape& wall = *group.front();
        return std::tuple(widthOf(m_view, wall) >= leastDoorWidth, wall.leaks, &wall);
    });
    for (const auto& group : groups) {
        const WallShape& first = *group.front();
        if (first.leaks && widthOf(m_view, first) >= leastDoorWidth) {
            paintHandle(painter, m_view, first, inside(first, m_walls));
        }
        paintMerged(painter, m_view, group);
    }
}

} // namespace enthalpia::app
