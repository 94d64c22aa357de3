#pragma once

#include "simcore/base/path.h"

namespace enthalpia {

/// Path::encloses() for very many points. Each is tested only against the edges at its own height.
class Region {
public:
    explicit Region(const Path& outline);

    Vec2 low() const { return m_low; }
    Vec2 high() const { return m_high; }

    bool contains(Vec2 point) const
    {
        const bool inBox = point.x >= m_low.x && point.x <= m_high.x && point.y >= m_low.y && point.y <= m_high.y;
        if (!inBox) {
            return false;
        }
        bool inside = false;
        for (const Segment& edge : m_bands[bandAt(point.y)]) {
            const bool crosses = (edge.from.y > point.y) != (edge.to.y > point.y) &&
                                 (cross(edge.to - edge.from, point - edge.from) > 0.0) == (edge.to.y > edge.from.y);
            inside = inside != crosses;
        }
        return inside;
    }

private:
    int bandAt(double y) const { return static_cast<int>((y - m_low.y) * m_bandsPerMetre); }

    Vec2 m_low;
    Vec2 m_high;
    double m_bandsPerMetre = 0.0;
    std::vector<std::vector<Segment>> m_bands;
};

} // namespace enthalpia
