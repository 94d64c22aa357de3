#pragma once

#include "simcore/lab/contents/liquid_cells.h"

namespace enthalpia::lab {

/// The convection that the visible motion is too slow to carry: mixes liquid that lies on lighter liquid, and evens
/// out each level as fast as its density differences would drive it. Stable layers stay as they are.
void mixUnstableLayers(std::vector<WetCell>& cells, double cellSize, double seconds);

} // namespace enthalpia::lab
