#include "simcore/lab/liquid/enclosures.h"

#include <algorithm>

namespace enthalpia::lab {
namespace {

bool hasFirmRoof(std::span<const int> pocket, const LiquidGrid& grid)
{
    const int up = grid.layout.stride;
    return std::ranges::any_of(pocket,
                               [&](int cell) { return grid.liquid[cell + up] * (*grid.firm)[cell + up] > 0.0F; });
}

} // namespace

void fillAirPocket(int cell, LiquidGrid& grid)
{
    constexpr int largest = 16;
    std::array<int, largest> pocket{cell};
    int count = 1;
    for (int next = 0; next < count; ++next) {
        for (const int step : {-grid.layout.stride, -1, 1, grid.layout.stride}) {
            const int neighbour = pocket[next] + step;
            if (grid.liquid[neighbour] > 0.0F || !grid.walls.connects(pocket[next], step) ||
                std::find(pocket.begin(), pocket.begin() + count, neighbour) != pocket.begin() + count) {
                continue;
            }
            if (count == largest || !grid.strips.contains(neighbour)) {
                return;
            }
            pocket[count++] = neighbour;
        }
    }
    if (grid.firm != nullptr && count > 1 && hasFirmRoof(std::span(pocket).first(count), grid)) {
        return;
    }
    for (const int member : std::span(pocket).first(count)) {
        grid.liquid[member] = 1.0F;
    }
}

Chambers::Chambers(const WallMap& walls)
{
    const StripLayout layout = walls.layout();
    std::vector<bool> reached(layout.count());
    for (int seed = layout.count() - 1; seed >= 0; --seed) {
        if (reached[seed] || walls.inverseCapacity()[seed] == 0.0F) {
            continue;
        }
        reached[seed] = true;
        std::vector<int>& cells = m_cells.emplace_back(1, seed);
        for (std::size_t next = 0; next < cells.size(); ++next) {
            for (const int step : walls.steps()) {
                if (walls.connects(cells[next], step) && !reached[cells[next] + step]) {
                    reached[cells[next] + step] = true;
                    cells.push_back(cells[next] + step);
                }
            }
        }
    }
}

std::vector<std::span<const int>> Chambers::full(const Field& liquid) const
{
    std::vector<std::span<const int>> found;
    for (const std::vector<int>& cells : m_cells) {
        if (std::ranges::all_of(cells, [&liquid](int cell) { return liquid[cell] > 0.0F; })) {
            found.emplace_back(cells);
        }
    }
    return found;
}

} // namespace enthalpia::lab
