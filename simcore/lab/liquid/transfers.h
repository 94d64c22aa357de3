#pragma once

#include "simcore/lab/liquid/liquid_grid.h"
#include "simcore/lab/liquid/solvers.h"

namespace enthalpia::lab {

// Between particles and grid, with bilinear weights. The number of particles must be a multiple of stripLength.

/// What a particle keeps of the motion that the grid's velocity at its place does not tell.
enum class Transfer {
    Pic,  ///< Nothing.
    Flip, ///< A share of the difference: Zhu and Bridson, "Animating sand as a fluid" (2005).
    Apic, ///< The gradient: Jiang, Schroeder, Selle, Teran and Stomakhin, "The affine particle-in-cell method" (2015).
};

/// WallMap::Place for all particles.
struct Places {
    std::vector<float> x;
    std::vector<float> y;
    std::vector<WallMap::Stencil> stencil;

    WallMap::Place at(int particle) const { return {x[particle], y[particle], stencil[particle]}; }
};

/// What a share of the particles gives to one lattice.
struct PartialSums {
    Field sums;     ///< For each node a weight and a weighted value, then the same for the next. Zero between steps.
    int lowest = 0; ///< No node beyond these two has been given anything.
    int highest = 0;
};

/// Three lattices for each share.
using NodeSums = std::vector<PartialSums>;

/// Finds the places, and activates the strips around them.
void locateParticles(const Particles& particles, Places& places, LiquidGrid& grid);

/// Sets the grid's velocities, volume, mass and fill.
void transferToGrid(const Particles& particles, const Places& places, NodeSums& sums, LiquidGrid& grid);

/// For FLIP, before the grid's velocities change: notes by how much each particle's differs. Until moveParticles(),
/// that takes the place of du/dx and dv/dx.
void noteDifferences(LiquidGrid& grid, const Places& places, Particles& particles);

/// Gives the particles the grid's motion, and moves them by it as far as the walls allow.
void moveParticles(const LiquidGrid& grid, const Places& places, Transfer transfer, const LiquidSettings& settings,
                   double seconds, Particles& particles);

} // namespace enthalpia::lab
