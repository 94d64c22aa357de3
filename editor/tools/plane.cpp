#include "editor/tools/plane.h"

namespace enthalpia::editor::plane {

Bounds between(Vec2 corner, Vec2 opposite)
{
    return Bounds{corner, corner}.unitedWith({opposite, opposite});
}

bool contains(const Bounds& bounds, Vec2 point)
{
    return bounds.overlaps({point, point});
}

Line rimOf(const Bounds& bounds)
{
    return {bounds.low, {bounds.high.x, bounds.low.y}, bounds.high, {bounds.low.x, bounds.high.y}, bounds.low};
}

Vec2 clamped(Vec2 point, const Bounds& bounds)
{
    return {std::max(bounds.low.x, std::min(point.x, bounds.high.x)),
            std::max(bounds.low.y, std::min(point.y, bounds.high.y))};
}

Vec2 shiftInto(const Bounds& bounds, Vec2 size)
{
    return clamped({}, {Vec2{} - bounds.low, size - bounds.high});
}

Line shifted(Line line, Vec2 shift)
{
    for (Vec2& point : line) {
        point = point + shift;
    }
    return line;
}

bool isClosed(const Line& line)
{
    return line.size() > 2 && line.front() == line.back();
}

Segment segmentNear(const Line& line, Vec2 point)
{
    Segment nearest{line.front(), line.front()};
    double least = INFINITY;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Segment segment{line[i - 1], line[i]};
        if (const double distance = segment.distanceTo(point); distance < least) {
            least = distance;
            nearest = segment;
        }
    }
    return nearest;
}

double distanceTo(const Line& line, Vec2 point)
{
    return segmentNear(line, point).distanceTo(point);
}

double angleOf(Vec2 direction)
{
    return std::atan2(direction.y, direction.x);
}

} // namespace enthalpia::editor::plane
