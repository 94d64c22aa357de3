#pragma once

#include "simcore/lab/liquid/enclosures.h"
#include "simcore/lab/liquid/liquid_grid.h"

namespace enthalpia::lab {

/// The stages on the grid that keep a liquid incompressible, in the order in which a step calls them.
class Projection {
public:
    explicit Projection(LiquidGrid& grid) : m_grid(grid), m_compartments(grid.walls), m_poisson(grid.layout) {}

    void addGravity(double seconds);

    /// Decides which cells are liquid and where between their centres the surface lies, and sets up the equations.
    void findSurface();

    /// Solves for the pressure that makes the velocity free of divergence, and applies it.
    void applyPressure();

    /// Solves for a shift of the particles that evens out their crowding. Errors of volume would add up otherwise.
    void restoreVolume();

    /// Continues velocity and shift by one face into the air, where the particles of the surface read them too.
    void extrapolate();

private:
    LiquidGrid& m_grid;
    Compartments m_compartments;
    std::vector<std::span<const int>> m_fullCompartments;
    PoissonSolver m_poisson;
};

} // namespace enthalpia::lab
