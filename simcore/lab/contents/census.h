#pragma once

#include "simcore/lab/contents/free_liquid.h"
#include "simcore/numerics/region.h"

namespace enthalpia::lab {

/// The free liquid within an outline. Heights and distances count from the outline's bottom left.
struct Census {
    Portion all;
    double warmth = 0.0;       ///< Σ m·T
    double moment = 0.0;       ///< Σ m·y
    double motion = 0.0;       ///< Σ m·v²
    std::optional<Vec2> place; ///< Of one of its particles, in the scene.

    /// For each stretch of the floor that is one cell long, how far the liquid on it reaches; NaN where it is dry.
    std::vector<double> reach;
};

Census censusOf(const FreeLiquid& liquid, const Region& region, double cell);

} // namespace enthalpia::lab
