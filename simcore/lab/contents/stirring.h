#pragma once

#include "simcore/lab/contents/liquid_cells.h"

namespace enthalpia::lab {

/// The wet cells within `reach` of a point that can be reached from it without crossing a wall, nearest first.
std::vector<int> wetCellsWithin(const LiquidCells& liquid, Vec2 centre, double reach);

/// These wet cells, and all the liquid and ice that hangs together with them.
std::vector<int> wetCellsJoinedTo(const LiquidCells& liquid, const std::vector<int>& wetCells);

/// Brings these wet cells to one equilibrium. Each keeps its kind and its mass, and ice melts or grows at its edge.
void stirTogether(LiquidCells& liquid, const std::vector<int>& wetCells);

/// For one visible step, drags the particles that see `centre` round it, at up to `speed` in m/s.
void swirl(FreeLiquid& liquid, const Barriers& barriers, Vec2 centre, double reach, double speed);

} // namespace enthalpia::lab
