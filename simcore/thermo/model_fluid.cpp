#include "simcore/thermo/model_fluid.h"

#include "simcore/base/constants.h"

#include <algorithm>
#include <cmath>

namespace enthalpia::thermo {

ModelFluid::ModelFluid(const Definition& definition) : m_definition(definition)
{
    // The model holds while the vapour is thin and the latent heat large. Its end stands for the critical point.
    constexpr double hottest = 1050.0;
    const auto holdsAt = [this](double temperature) {
        const Saturation state = ModelFluid::saturation(temperature);
        return state.latentHeat() > 0.4 * m_definition.latentHeat && state.vapour.density < 0.15 * state.liquid.density;
    };
    double highest = definition.boilingPoint;
    while (highest < hottest && holdsAt(highest + 1.0)) {
        highest += 1.0;
    }
    // Further down the tables continue it, where its own vapour pressure would round to zero.
    constexpr double leastPressure = 1e-20;
    double lowest = definition.solid.meltingPoint;
    while (ModelFluid::saturation(lowest).pressure < leastPressure) {
        lowest += 1.0;
    }
    m_constants = {.molarMass = definition.molarMass,
                   .criticalTemperature = 1.05 * highest,
                   .lowestTemperature = lowest,
                   .highestTemperature = highest,
                   .solid = definition.solid,
                   .hasIdealVapour = true};
}

Saturation ModelFluid::saturation(double temperature) const
{
    const Definition& d = m_definition;
    const double r = gasConstant / d.molarMass;
    // Kirchhoff: the latent heat falls by the difference of the heat capacities.
    const double fall = d.heatCapacity - d.vapourHeatCapacity;
    const double exponent = (d.latentHeat + fall * d.boilingPoint) * (1.0 / d.boilingPoint - 1.0 / temperature) -
                            fall * std::log(temperature / d.boilingPoint);
    const double pressure = standardPressure * std::exp(exponent / r);
    const double thickening =
        std::exp(d.thinning / (temperature - d.thinningOffset) - d.thinning / (d.reference - d.thinningOffset));
    const DiluteGas gas = ModelFluid::diluteGas(temperature);
    return {temperature,
            pressure,
            {d.density * std::exp(-d.expansion * (temperature - d.reference)),
             d.heatCapacity * (temperature - zeroCelsius),
             d.heatCapacity,
             {d.liquid.viscosity * thickening, d.liquid.conductivity}},
            {pressure / (r * temperature), gas.enthalpy, d.vapourHeatCapacity, gas.transport}};
}

DiluteGas ModelFluid::diluteGas(double temperature) const
{
    const Definition& d = m_definition;
    const double growth = temperature / d.boilingPoint;
    return {.enthalpy = d.heatCapacity * (d.boilingPoint - zeroCelsius) + d.latentHeat +
                        d.vapourHeatCapacity * (temperature - d.boilingPoint),
            .transport = {d.vapour.viscosity * growth, d.vapour.conductivity * growth}};
}

} // namespace enthalpia::thermo
