#pragma once

#include "simcore/base/vec2.h"

#include <vector>

namespace enthalpia {

/// A polyline, addressed by the distance along it.
class Path {
public:
    explicit Path(const std::vector<Vec2>& points);

    const std::vector<Vec2>& points() const { return m_points; }
    double length() const { return m_distances.back(); }
    bool isClosed() const { return m_points.size() > 2 && m_points.front() == m_points.back(); }

    Vec2 pointAt(double distance) const;
    Vec2 directionAt(double distance) const; ///< Of length 1.
    double distanceClosestTo(Vec2 point) const;
    std::vector<Vec2> between(double from, double to) const;
    std::vector<Segment> segments() const;

    /// Whether a point lies inside the outline, when that is closed by a straight line.
    bool encloses(Vec2 point) const;

private:
    std::size_t segmentAt(double distance) const;

    std::vector<Vec2> m_points; ///< At least two.
    std::vector<double> m_distances;
};

/// The number of equal pieces, each no longer than `longest`, that make up `length`.
inline int piecesOf(double length, double longest)
{
    return std::max(1, static_cast<int>(std::ceil(length / longest - 1e-6)));
}

} // namespace enthalpia
