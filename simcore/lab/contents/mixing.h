#pragma once

#include "simcore/lab/contents/liquid_cells.h"

namespace enthalpia::lab {

/// The convection that the visible motion is too slow to carry in a step of `seconds`: mixes liquid that lies on
/// lighter liquid of its kind, and evens out each level as fast as its density differences would drive it.
/// Stable layers and ice stay as they are, and dye follows the visible motion alone.
void mixUnstableLayers(std::vector<WetCell>& cells, double cellSize, double seconds);

/// Lets differences in strength and in dye spread from cell to cell.
void diffuse(std::vector<WetCell>& cells, double cellSize, double seconds);

} // namespace enthalpia::lab
