#include "simcore/columns/tank.h"

#include "simcore/base/path.h"

#include <limits>
#include <numeric>

namespace enthalpia::columns {

Tank::Tank(const Item& world) : m_count(std::lround(world.number("columns"))), m_height(world.number("height")) {}

std::size_t Tank::columnAt(double x) const
{
    return static_cast<std::size_t>(std::clamp((x - left()) / width() * m_count, 0.0, m_count - 1.0));
}

std::vector<double> Tank::startingHeights(const Scene& scene) const
{
    std::vector heights(m_count, scene.item("world").number("level"));
    for (const Item& item : scene.items) {
        if (item.kind->key == "surface") {
            for (const Segment& line : Path(item.points("points")).segments()) {
                forEachUnder(line, [&](std::size_t column, double height) { heights[column] = height; });
            }
        } else if (item.kind->key == "column" && std::round(item.number("number")) < m_count) {
            double& height = heights[std::lround(item.number("number"))];
            height = item.optionalNumber("height").value_or(height);
        }
    }
    return heights;
}

std::vector<float> Tank::shown(std::span<const double> heights) const
{
    std::vector<float> means(shownCount());
    for (std::size_t i = 0; i < means.size(); ++i) {
        const auto first = heights.begin() + i * m_count / means.size();
        const auto last = heights.begin() + (i + 1) * m_count / means.size();
        means[i] = static_cast<float>(std::accumulate(first, last, 0.0) / (last - first));
    }
    return means;
}

std::vector<Plot> Tank::plots(std::span<const double> heights, const std::vector<float>& past, double firstStep,
                              int steps) const
{
    const Plot::Axis height{SIM_TEXT("Columns", "Height"), Quantity::Length, 0.0, m_height};
    const Plot::Axis place{SIM_TEXT("Columns", "Column"), Quantity::Count, -0.5, m_count - 0.5};
    Plot water{.position = {left(), 0.0}, .size = {width(), m_height}, .x = place, .y = height};
    water.series.push_back({.colour = 0xFF7CC4E8, .values = shown(heights)});

    Plot history{.position = {left(), 1.22 * m_height},
                 .size = {width(), 1.05 * m_height},
                 .x = place,
                 .y = {SIM_TEXT("Columns", "Step"), Quantity::Count, firstStep - 0.5, firstStep + steps + 0.5},
                 .shade = height,
                 .pictureColumns = static_cast<int>(shownCount()),
                 .shades = past};
    history.shades.resize(shownCount() * (steps + 1), std::numeric_limits<float>::quiet_NaN());
    return {std::move(water), std::move(history)};
}

} // namespace enthalpia::columns
