#pragma once

#include "simcore/lab/liquid/liquid_grid.h"

#include <span>

namespace enthalpia::lab {

/// Marks the air that `cell` belongs to as liquid, if it is only a few cells. Left as air, the voids that open inside
/// moving liquid would collapse with a splash, open others, and keep a fine grid churning for ever.
/// A hollow in an elastic solid stays.
void fillAirPocket(int cell, LiquidGrid& grid);

/// The parts of the grid that walls divide from one another.
class Chambers {
public:
    explicit Chambers(const WallMap& walls);

    const std::vector<std::vector<int>>& all() const { return m_cells; }

    /// The cells of each that is liquid throughout. With no surface, nothing fixes its pressure or takes up its volume.
    std::vector<std::span<const int>> full(const Field& liquid) const;

private:
    std::vector<std::vector<int>> m_cells; ///< Each starts at its top, where air is found soonest.
};

} // namespace enthalpia::lab
