#pragma once

#include "simcore/numerics/barriers.h"

#include <vector>

namespace enthalpia::lab {

/// For each cell, a large rectangle of cells around it that no wall touches. Nearby cells share one.
struct FreeBoxes {
    /// In cells; `right` and `top` are the first beyond it.
    struct Box {
        int left = 0;
        int right = 0;
        int bottom = 0;
        int top = 0;
    };

    explicit FreeBoxes(const Barriers& barriers);

    std::vector<Box> boxes; ///< The first is empty, and is that of the cells along walls and the border.
    std::vector<int> boxOfCell;
};

} // namespace enthalpia::lab
