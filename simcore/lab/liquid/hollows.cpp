#include "simcore/lab/liquid/hollows.h"

#include <utility>

namespace enthalpia::lab {

Hollows::Hollows(const WallMap& walls, const Chambers& chambers) : m_walls(walls)
{
    std::vector<int> rank(walls.layout().count());
    for (const std::vector<int>& cells : chambers.all()) {
        Chamber chamber{summitsAmong(cells)};
        if (chamber.summits.size() < 2) {
            continue;
        }
        // The cells are in the order of a flood from the top, so an earlier neighbour is always on the way there.
        for (std::size_t i = 0; i < cells.size(); ++i) {
            rank[cells[i]] = static_cast<int>(i);
        }
        for (const std::vector<int>& summit : chamber.summits) {
            chamber.ways.push_back(summit.front());
            while (rank[chamber.ways.back()] > 0) {
                const int cell = chamber.ways.back();
                const std::array<int, 4> steps = walls.steps();
                const auto leadsOn = [&](int step) {
                    return walls.connects(cell, step) && rank[cell + step] < rank[cell];
                };
                chamber.ways.push_back(cell + *std::ranges::find_if(steps, leadsOn));
            }
        }
        m_chambers.push_back(std::move(chamber));
    }
}

std::vector<std::vector<int>> Hollows::summitsAmong(std::span<const int> cells) const
{
    std::vector<std::vector<int>> summits;
    for (const int first : cells) {
        if (m_walls.connects(first, 1)) {
            continue;
        }
        std::vector<int> stretch{first};
        while (m_walls.connects(stretch.back(), -1)) {
            stretch.push_back(stretch.back() - 1);
        }
        if (std::ranges::none_of(stretch,
                                 [this](int cell) { return m_walls.connects(cell, m_walls.layout().stride); })) {
            summits.push_back(std::move(stretch));
        }
    }
    return summits;
}

std::vector<int> Hollows::gasAround(int start, const Field& liquid)
{
    std::vector<int> region;
    const auto claim = [&](int cell) {
        if (liquid[cell] == 0.0F && !m_reached[cell]) {
            m_reached[cell] = true;
            region.push_back(cell);
        }
    };
    claim(start);
    for (std::size_t next = 0; next < region.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
        for (const int step : m_walls.steps()) {
            if (m_walls.connects(region[next], step)) {
                claim(region[next] + step);
            }
        }
    }
    return region;
}

void Hollows::addRegions(const Chamber& chamber, const Field& liquid, std::vector<std::vector<int>>& regions)
{
    constexpr std::size_t smallest = 3;
    const int topRow = m_walls.layout().index(0, m_walls.barriers().grid().rows);
    const std::size_t before = regions.size();
    bool opensToTheRoom = false;
    m_reached.assign(m_walls.layout().count(), false);
    for (const std::vector<int>& summit : chamber.summits) {
        for (const int start : summit) {
            std::vector<int> region = gasAround(start, liquid);
            if (std::ranges::any_of(region, [topRow](int cell) { return cell >= topRow; })) {
                opensToTheRoom = true;
            } else if (region.size() >= smallest) {
                regions.push_back(std::move(region));
            }
        }
    }
    // The only gas in a closed vessel presses on all of its liquid alike.
    if (!opensToTheRoom && regions.size() == before + 1) {
        regions.pop_back();
    }
}

std::vector<std::vector<int>> Hollows::closedOff(const Field& liquid)
{
    std::vector<std::vector<int>> regions;
    for (const Chamber& chamber : m_chambers) {
        if (std::ranges::any_of(chamber.ways, [&liquid](int cell) { return liquid[cell] > 0.0F; })) {
            addRegions(chamber, liquid, regions);
        }
    }
    return regions;
}

} // namespace enthalpia::lab
