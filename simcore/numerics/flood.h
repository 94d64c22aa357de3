#pragma once

#include "simcore/numerics/barriers.h"

#include <array>

namespace enthalpia {

/// The cells to the left, to the right, above and below that no wall separates from `cell`; -1 where one does.
inline std::array<int, 4> openNeighbours(const Barriers& barriers, int cell)
{
    const int columns = barriers.grid().columns;
    return {cell > 0 && barriers.openToRight(cell - 1) ? cell - 1 : -1, barriers.openToRight(cell) ? cell + 1 : -1,
            barriers.openAbove(cell) ? cell + columns : -1,
            cell >= columns && barriers.openAbove(cell - columns) ? cell - columns : -1};
}

/// Spreads from `start` through open faces, nearest first, and returns the cells that `claim(cell)` accepted.
/// `claim` must refuse a cell that it has accepted before.
template <typename Claim>
std::vector<int> flood(const Barriers& barriers, int start, Claim claim)
{
    std::vector<int> reached;
    if (claim(start)) {
        reached.push_back(start);
    }
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const int neighbour : openNeighbours(barriers, reached[next])) {
            if (neighbour >= 0 && claim(neighbour)) {
                reached.push_back(neighbour);
            }
        }
    }
    return reached;
}

} // namespace enthalpia
