#pragma once

#include "simcore/columns/automaton.h"
#include "simcore/model/frame.h"
#include "simcore/scene/scene.h"

#include <span>

namespace enthalpia::columns {

/// Where the columns stand in the scene, whose y is their height.
class Tank {
public:
    explicit Tank(const Item& world);

    std::size_t count() const { return m_count; }
    double height() const { return m_height; }
    Vec2 sceneSize() const { return {3.4 * m_height, 2.3 * m_height}; }

    /// Calls `visit(column, height)` for the columns whose middle lies under the line, and those at its ends.
    template <typename Visit>
    void forEachUnder(Segment line, Visit visit) const
    {
        const auto [first, last] = std::ranges::minmax({columnAt(line.from.x), columnAt(line.to.x)});
        for (std::size_t column = first; column <= last; ++column) {
            const double x = left() + (column + 0.5) * width() / m_count;
            const double share =
                first == last ? 1.0 : std::clamp((x - line.from.x) / (line.to.x - line.from.x), 0.0, 1.0);
            visit(column, std::clamp(line.at(share).y, 0.0, m_height));
        }
    }

    /// The level of `world`, changed by the scene's surfaces and columns in their order.
    std::vector<double> startingHeights(const Scene& scene) const;

    /// How many values stand for the columns in a picture.
    std::size_t shownCount() const { return std::min<std::size_t>(m_count, 600); }
    std::vector<float> shown(std::span<const double> heights) const;

    /// The columns, and above them `past`, which holds `shown()` for each step from `firstStep` on.
    std::vector<Plot> plots(std::span<const double> heights, const std::vector<float>& past, double firstStep,
                            int steps) const;

private:
    double left() const { return 0.3 * m_height; }
    double width() const { return 2.7 * m_height; }
    std::size_t columnAt(double x) const;

    std::size_t m_count;
    double m_height;
};

} // namespace enthalpia::columns
