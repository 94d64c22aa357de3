#pragma once

#include "simcore/thermo/pure_fluid.h"

namespace enthalpia::thermo {

/// A fluid given by textbook constants: fixed heat capacities, an ideal vapour, and the vapour pressure that
/// Clausius and Clapeyron's equation makes of them.
class ModelFluid final : public PureFluid {
public:
    struct Definition {
        double molarMass = 0.0;          ///< kg/mol
        double boilingPoint = 0.0;       ///< K at 1 atm
        double latentHeat = 0.0;         ///< J/kg there
        double heatCapacity = 0.0;       ///< J/(kg·K) of the liquid
        double vapourHeatCapacity = 0.0; ///< J/(kg·K)
        Transport vapour;                ///< At the boiling point.

        double reference = 0.0; ///< K, at which the rest holds
        double density = 0.0;   ///< kg/m³
        double expansion = 0.0; ///< 1/K
        Transport liquid;
        double thinning = 0.0;       ///< K: B in Vogel's μ ~ exp(B / (T − T₀))
        double thinningOffset = 0.0; ///< K: T₀
        Solid solid;
    };

    explicit ModelFluid(const Definition& definition);

    FluidConstants constants() const override { return m_constants; }
    Saturation saturation(double temperature) const override;
    DiluteGas diluteGas(double temperature) const override;

private:
    Definition m_definition;
    FluidConstants m_constants;
};

} // namespace enthalpia::thermo
