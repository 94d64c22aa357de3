#include "simcore/lab/contents/wet_cell.h"

#include "simcore/thermo/pure_liquid.h"

namespace enthalpia::lab {

void WetCell::findState()
{
    constexpr double nearlyBoiling = 0.9992; // Of the boiling point, which is about 0.99 of the pressure.
    const double pressure = thermo::boundedPressure(gasPressure);
    const double mass = matter.totalMass();
    const std::size_t main = kind == 0 && matter.mass[Water] > 0.0 ? Water : Ethanol + std::size_t{kind};
    const thermo::Substances& tables = thermo::substances();
    const auto pure = matter.mass[main] == mass && mass > 0.0 && frozenMass == 0.0
                          ? thermo::pureLiquid(tables, main, mass, matter.energy, pressure, temperature)
                          : std::nullopt;
    if (pure) {
        temperature = pure->temperature;
        volume = pure->volume;
        heatCapacity = pure->heatCapacity;
        boilingPoint = tables.fluid(main).saturationTemperature(pressure + head);
    } else {
        constexpr double troutonNumber = 13.1; // L / (R T) at the boiling point, for water and alcohols
        const thermo::PhaseState state = thermo::liquidState(matter, pressure, temperature);
        temperature = state.temperature;
        volume = state.volume;
        heatCapacity = state.heatCapacity;
        frozenMass = state.solid.totalMass();
        const double saturation = thermo::bubblePressure(matter, temperature) / (pressure + head);
        boilingPoint = temperature * (1.0 - std::log(std::max(saturation, 1e-300)) / troutonNumber);
    }
    boiling = temperature > nearlyBoiling * boilingPoint;
}

} // namespace enthalpia::lab
