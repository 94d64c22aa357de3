#pragma once

#include "simcore/lab/liquid/enclosures.h"
#include "simcore/lab/liquid/liquid_grid.h"

namespace enthalpia::lab {

/// The two solves that keep a liquid incompressible. They share one matrix.
class Projection {
public:
    explicit Projection(LiquidGrid& grid) : m_grid(grid), m_chambers(grid.walls), m_poisson(grid.layout) {}

    /// Takes over the equations that findSurface() has set up.
    void prepare();

    /// Solves for the pressure that makes the velocity free of divergence, and applies it.
    void applyPressure(double seconds);

    /// Solves for a shift of the particles that evens out their crowding. Errors of volume would add up otherwise.
    void restoreVolume();

private:
    LiquidGrid& m_grid;
    Chambers m_chambers;
    std::vector<std::span<const int>> m_fullChambers;
    PoissonSolver m_poisson;
};

} // namespace enthalpia::lab
