#pragma once

#include "simcore/lab/air/air_grid.h"
#include "simcore/lab/contents/liquid_cells.h"
#include "simcore/lab/solids/solids.h"

namespace enthalpia::lab {

/// The share of a surface that is under liquid.
double wetShare(const Surface& surface, const LiquidCells& liquid);

/// Links solids, liquid and gas wherever they touch, by real areas and film coefficients. All three must have
/// joined the heat step.
void linkContacts(HeatSystem& heat, const Setting& setting, const Solids& solids, const LiquidCells& liquid,
                  const AirGrid& air);

} // namespace enthalpia::lab
