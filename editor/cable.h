#pragma once

#include "simcore/base/vec2.h"

#include <vector>

namespace enthalpia::editor {

/// The line of a wire, as it is drawn and clicked. It sags, which also tells it from a leader line.
inline std::vector<Vec2> cableBetween(Vec2 from, Vec2 to)
{
    constexpr int pieces = 24;
    std::vector<Vec2> cable;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double t = 1.0 * piece / pieces;
        cable.push_back(Segment{from, to}.at(t) - Vec2{0.0, 0.3 * t * (1.0 - t) * std::abs(to.x - from.x)});
    }
    return cable;
}

} // namespace enthalpia::editor
