#include "simcore/base/path.h"

#include <limits>

namespace enthalpia {

Path::Path(const std::vector<Vec2>& points) : m_points{points.front()}, m_distances{0.0}
{
    for (const Vec2 point : points) {
        if (point != m_points.back()) {
            m_distances.push_back(m_distances.back() + enthalpia::length(point - m_points.back()));
            m_points.push_back(point);
        }
    }
    if (m_points.size() == 1) {
        m_points.push_back(points.front());
        m_distances.push_back(0.0);
    }
}

std::size_t Path::segmentAt(double distance) const
{
    const auto after = std::upper_bound(m_distances.begin() + 1, m_distances.end() - 1, distance);
    return static_cast<std::size_t>(after - m_distances.begin()) - 1;
}

Vec2 Path::directionAt(double distance) const
{
    const std::size_t i = segmentAt(distance);
    const double extent = m_distances[i + 1] - m_distances[i];
    return extent > 0.0 ? (m_points[i + 1] - m_points[i]) * (1.0 / extent) : Vec2{1.0, 0.0};
}

Vec2 Path::pointAt(double distance) const
{
    const std::size_t i = segmentAt(distance);
    return distance >= length() ? m_points.back() : m_points[i] + directionAt(distance) * (distance - m_distances[i]);
}

double Path::distanceClosestTo(Vec2 point) const
{
    double nearest = std::numeric_limits<double>::infinity();
    double found = 0.0;
    for (std::size_t i = 0; i + 1 < m_points.size(); ++i) {
        const Segment segment{m_points[i], m_points[i + 1]};
        if (const double gap = segment.distanceTo(point); gap < nearest) {
            nearest = gap;
            found = std::lerp(m_distances[i], m_distances[i + 1], segment.closestTo(point));
        }
    }
    return found;
}

std::vector<Vec2> Path::between(double from, double to) const
{
    std::vector<Vec2> part{pointAt(from)};
    for (std::size_t i = segmentAt(from) + 1; i + 1 < m_points.size() && m_distances[i] < to; ++i) {
        part.push_back(m_points[i]);
    }
    part.push_back(pointAt(to));
    return part;
}

std::vector<Segment> Path::segments() const
{
    std::vector<Segment> all;
    for (std::size_t i = 0; i + 1 < m_points.size(); ++i) {
        all.push_back({m_points[i], m_points[i + 1]});
    }
    return all;
}

bool Path::encloses(Vec2 point) const
{
    bool inside = false;
    Vec2 last = m_points.back();
    for (const Vec2 next : m_points) {
        if ((last.y > point.y) != (next.y > point.y) && (cross(next - last, point - last) > 0.0) == (next.y > last.y)) {
            inside = !inside;
        }
        last = next;
    }
    return inside;
}

} // namespace enthalpia
