#include "simcore/lab/handover/motions.h"

#include "simcore/lab/parts/wall.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {

Motions::Motions(const World& earlier, const World& next)
    : m_before(outlinesOf(earlier, next)), m_after(outlinesOf(next, earlier))
{
}

Vec2 Motions::Map::operator()(Vec2 point) const
{
    const double span = cross(from[1] - from[0], from[2] - from[0]);
    return to[0] + (to[1] - to[0]) * (cross(point - from[0], from[2] - from[0]) / span) +
           (to[2] - to[0]) * (cross(from[1] - from[0], point - from[0]) / span);
}

std::optional<Motions::Map> Motions::mapBetween(const std::vector<Vec2>& from, const std::vector<Vec2>& to)
{
    if (from.size() != to.size()) {
        return std::nullopt;
    }
    // Three corners far apart, so that rounding in them matters least.
    const auto far = std::ranges::max_element(from, {}, [&](Vec2 point) { return length(point - from[0]); });
    const auto aside = std::ranges::max_element(
        from, {}, [&](Vec2 point) { return std::abs(cross(*far - from[0], point - from[0])); });
    const Map map{{from[0], *far, *aside}, {to[0], to[far - from.begin()], to[aside - from.begin()]}};
    const double tolerance = 1e-3 * length(*far - from[0]);
    const bool fits = std::ranges::equal(from, to, [&](Vec2 a, Vec2 b) { return length(map(a) - b) < tolerance; });
    return fits && cross(map.to[1] - map.to[0], map.to[2] - map.to[0]) != 0.0 ? std::optional(map) : std::nullopt;
}

std::vector<Motions::Outline> Motions::outlinesOf(const World& world, const World& other)
{
    std::vector<Outline> outlines;
    for (const auto& part : world.parts) {
        const auto* wall = dynamic_cast<const Wall*>(part.get());
        if (!wall) {
            continue;
        }
        const std::vector<Vec2>& points = wall->path().points();
        const auto* twin = dynamic_cast<const Wall*>(other.findPart(part->item().id));
        Outline outline{&wall->path(), points.front(), points.front()};
        for (std::size_t i = 1; i < points.size(); ++i) {
            outline.low = {std::min(outline.low.x, points[i].x), std::min(outline.low.y, points[i].y)};
            outline.high = {std::max(outline.high.x, points[i].x), std::max(outline.high.y, points[i].y)};
            outline.area += 0.5 * cross(points[i - 1] - points[0], points[i] - points[0]);
        }
        outline.area = std::abs(outline.area);
        if (twin && outline.area > world.setting.particleSize * world.setting.particleSize) {
            outline.changed = twin->path().points() != points;
            outline.map = outline.changed ? mapBetween(points, twin->path().points()) : std::nullopt;
            outlines.push_back(outline);
        }
    }
    std::vector<Outline> changed;
    std::ranges::copy_if(outlines, std::back_inserter(changed), &Outline::changed);
    std::erase_if(outlines, [&](const Outline& a) {
        return !a.changed && std::ranges::none_of(changed, [&](const Outline& b) {
            return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
        });
    });
    std::ranges::sort(outlines, {}, &Outline::area);
    return outlines;
}

const Motions::Outline* Motions::around(const std::vector<Outline>& outlines, Vec2 point)
{
    const auto found = std::ranges::find_if(outlines, [point](const Outline& outline) {
        return point.x >= outline.low.x && point.x <= outline.high.x && point.y >= outline.low.y &&
               point.y <= outline.high.y && outline.path->encloses(point);
    });
    return found == outlines.end() ? nullptr : &*found;
}

Vec2 Motions::destinationOf(Vec2 point) const
{
    const Outline* outline = around(m_before, point);
    return outline && outline->map ? (*outline->map)(point) : point;
}

std::optional<Vec2> Motions::sourceOf(Vec2 point) const
{
    if (const Outline* outline = around(m_after, point); outline && outline->map) {
        return (*outline->map)(point);
    }
    return destinationOf(point) == point ? std::optional(point) : std::nullopt;
}

bool Motions::isWithinChangedWall(Vec2 point) const
{
    const Outline* outline = around(m_before, point);
    return outline != nullptr && outline->changed;
}

} // namespace enthalpia::lab
