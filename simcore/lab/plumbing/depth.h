#pragma once

#include "simcore/lab/contents/liquid_cells.h"

namespace enthalpia::lab {

/// How a point lies in the free liquid.
struct Submersion {
    int wetCell = -1;      ///< At the point or next to it; -1 if all is dry.
    double depth = 0.0;    ///< m under the free surface; 0 for a point above it.
    double pressure = 0.0; ///< Pa that the layers over it weigh
};

Submersion submersionOf(const LiquidCells& liquid, Vec2 point, const Setting& setting);

} // namespace enthalpia::lab
