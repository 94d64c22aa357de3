#pragma once

#include "simcore/thermo/substances.h"

#include <optional>

namespace enthalpia::thermo {

struct PureLiquid {
    double temperature = 0.0;  ///< K
    double volume = 0.0;       ///< m³
    double heatCapacity = 0.0; ///< J/K
};

/// liquidState() for the commonest case, inline. Nothing if any of it is frozen.
inline std::optional<PureLiquid> pureLiquid(const Substances& tables, std::size_t substance, double mass,
                                            double enthalpy, double pressure, double guess)
{
    const FluidTable& fluid = tables.fluid(substance);
    const auto heldAt = [&](const GridPoint& at) { return fluid.liquidEnthalpy(at, pressure) * mass; };
    const auto [at, held] = solveTemperature(heldAt, enthalpy, {}, guess);
    if (at.temperature < tables.solid(substance).meltingPoint) {
        return std::nullopt;
    }
    return PureLiquid{at.temperature, mass * fluid.liquidVolume(at), held.slope};
}

} // namespace enthalpia::thermo
