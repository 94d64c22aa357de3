#pragma once

#include "simcore/numerics/grid.h"

#include <algorithm>
#include <vector>

namespace enthalpia {

/// 0, 1 and the shares of a segment at which it crosses the lines of a grid, in their order.
inline std::vector<double> gridCutsOf(const Segment& segment, double cell)
{
    constexpr double rounding = 1e-6;
    std::vector<double> cuts{0.0, 1.0};
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double from = segment.from.*axis / cell;
        const double to = segment.to.*axis / cell;
        const auto first = static_cast<int>(std::ceil(std::min(from, to) + rounding));
        for (int line = first; line < std::max(from, to) - rounding; ++line) {
            cuts.push_back((line - from) / (to - from));
        }
    }
    std::ranges::sort(cuts);
    return cuts;
}

} // namespace enthalpia
