#pragma once

#include "simcore/base/vec2.h"

#include <algorithm>
#include <cmath>

namespace enthalpia {

/// Square cells from the origin, numbered row by row from the bottom.
struct Grid {
    int columns = 0;
    int rows = 0;
    double cell = 0.0; ///< m

    /// The smallest grid that covers `size`.
    static Grid covering(Vec2 size, double cell)
    {
        const auto cellsFor = [cell](double extent) {
            return std::max(2, static_cast<int>(std::ceil(extent / cell - 1e-6)));
        };
        return {cellsFor(size.x), cellsFor(size.y), cell};
    }

    int count() const { return columns * rows; }
    int index(int column, int row) const { return row * columns + column; }
    Vec2 centre(int cellIndex) const
    {
        const int row = cellIndex / columns;
        return {(cellIndex - row * columns + 0.5) * cell, (row + 0.5) * cell};
    }

    int columnAt(double x) const { return static_cast<int>(std::clamp(x / cell, 0.0, columns - 1.0)); }
    int rowAt(double y) const { return static_cast<int>(std::clamp(y / cell, 0.0, rows - 1.0)); }
    int cellAt(Vec2 point) const { return index(columnAt(point.x), rowAt(point.y)); }
};

} // namespace enthalpia
