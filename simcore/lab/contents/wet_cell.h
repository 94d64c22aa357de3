#pragma once

#include "simcore/lab/contents/portion.h"

namespace enthalpia::lab {

/// All the particles of one kind in one cell of the grid, as one portion. It is in equilibrium unless it has a
/// front. Then `temperature` is its liquid's, and its ice has another.
struct WetCell : Portion {
    static constexpr double thickestCurrent = 1.0; ///< Pa·s; sand and paste have no currents.

    int gridCell = 0;
    int compartment = 0;
    int left = -1; ///< Neighbours of the same kind that no wall separates, as indices into the same list.
    int right = -1;
    int above = -1;
    int below = -1;
    int over = -1; ///< The main cell above it, of whatever kind.
    Kind kind = 0;
    bool boiling = false; ///< At its boiling point, or within a fraction of a kelvin.
    bool mixed = false;   ///< Its particles have lost their own shades of dye in this step.

    double uneven = 1.0;         ///< The share of the differences in its particles' temperatures that this step leaves
    double centreHeight = 0.0;   ///< m; the mean of its particles
    double otherKinds = 0.0;     ///< m³ of other liquids in the same cell of the grid
    double gasPressure = 0.0;    ///< Pa over the liquid
    double head = 0.0;           ///< Pa that the liquid above it adds
    double heatCapacity = 0.0;   ///< J/K, without the heat of fusion
    double boilingPoint = 0.0;   ///< K at its depth; for a mixture, an estimate that is exact when it is reached.
    double iceTemperature = 0.0; ///< K; zero stands for the melting point.

    // Set in LiquidCells::joinHeatStep().
    double conductivity = 0.0;
    double viscosity = 0.0;
    double iceResistance = 0.0; ///< m²·K/W through its ice, from the middle to a face

    double shareOfLiquid() const { return otherKinds > 0.0 ? volume / (volume + otherKinds) : 1.0; } ///< In its cell

    /// Call it when a particle's `frozenMass` has been added.
    void noteIce(const Portion& particle)
    {
        iceTemperature += (particle.temperature - iceTemperature) * particle.frozenMass / frozenMass;
    }

    /// Takes on the composition and state of `mixture`, with this share of its amount.
    void become(const Portion& mixture, double share)
    {
        Portion::operator=(mixture.part(share));
        iceTemperature = temperature;
        mixed = true;
        uneven = 0.0;
    }

    /// Finds temperature, volume, ice and boiling point from its matter and its pressures.
    void findState();

    std::size_t mainSubstance() const;

    /// A solution is not: it freezes to a mush, which has no front.
    bool isPure() const;

    /// Whether it holds both ice and liquid of a pure substance, which meet at the melting point.
    bool hasFront() const;

    /// Of a pure substance that is frozen through.
    bool isSolid() const { return frozenMass > 0.0 && isPure() && !hasFront(); }

    Portion ice() const;         ///< Of a cell that has a front.
    IceAndLiquid phases() const; ///< After findState().
};

} // namespace enthalpia::lab
