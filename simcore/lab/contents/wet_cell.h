#pragma once

#include "simcore/lab/contents/portion.h"

namespace enthalpia::lab {

/// All the particles of one kind in one cell of the grid, as one portion in equilibrium.
struct WetCell : Portion {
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

    double otherKinds = 0.0;   ///< m³ of other liquids in the same cell of the grid
    double gasPressure = 0.0;  ///< Pa over the liquid
    double head = 0.0;         ///< Pa that the liquid above it adds
    double heatCapacity = 0.0; ///< J/K, without the heat of fusion
    double boilingPoint = 0.0; ///< K at its depth; for a mixture, an estimate that is exact when it is reached.

    // Set in LiquidCells::joinHeatStep().
    double conductivity = 0.0;
    double viscosity = 0.0;
    double iceResistance = 0.0; ///< m²·K/W through its ice, from the middle to a face

    /// Takes on the composition and state of `mixture`, with this share of its amount.
    void become(const Portion& mixture, double share)
    {
        Portion::operator=(mixture.part(share));
        mixed = true;
    }

    /// Finds temperature, volume, ice and boiling point from its matter and its pressures.
    void findState();
};

} // namespace enthalpia::lab
