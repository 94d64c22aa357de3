#include "simcore/lab/contents/wet_cell.h"

#include "simcore/thermo/freezing.h"
#include "simcore/thermo/pure_liquid.h"

namespace enthalpia::lab {
namespace {

/// The last of a cell's liquid is in equilibrium with its ice.
constexpr double frozenThrough = 0.98;

/// The state of a cell whose ice does not melt by the warmth of its liquid. Liquid that is too cold adds to the ice.
std::optional<thermo::PhaseState> stateAcrossFront(WetCell& cell, double pressure)
{
    if (!cell.hasFront()) {
        return std::nullopt;
    }
    const Portion ice = cell.ice();
    thermo::PhaseState state = thermo::liquidState(cell.matter - ice.matter, pressure, cell.temperature);
    state.solid += ice.matter;
    const double frozen = state.solid.totalMass();
    if (frozen > frozenThrough * cell.matter.totalMass()) {
        return std::nullopt;
    }
    state.volume += ice.volume;
    state.heatCapacity += ice.frozenMass * thermo::substances().solid(cell.mainSubstance()).heatCapacity;
    cell.iceTemperature = std::lerp(state.temperature, ice.temperature, ice.frozenMass / frozen);
    return state;
}

double estimatedBoilingPoint(const Matter& matter, double temperature, double pressure)
{
    constexpr double troutonNumber = 13.1; // L / (R T) at the boiling point, for water and alcohols
    const double saturation = thermo::bubblePressure(matter, temperature) / pressure;
    return temperature * (1.0 - std::log(std::max(saturation, 1e-300)) / troutonNumber);
}

} // namespace

std::size_t WetCell::mainSubstance() const
{
    return static_cast<std::size_t>(std::ranges::max_element(matter.mass) - matter.mass.begin());
}

bool WetCell::isPure() const
{
    return std::ranges::max(matter.mass) > 0.999 * matter.totalMass();
}

bool WetCell::hasFront() const
{
    return frozenMass > 0.0 && frozenMass <= frozenThrough * matter.totalMass() && isPure();
}

Portion WetCell::ice() const
{
    const thermo::Substances& tables = thermo::substances();
    const std::size_t main = mainSubstance();
    const thermo::Solid& solid = tables.solid(main);
    const double own = iceTemperature > 0.0 ? std::min(iceTemperature, solid.meltingPoint) : solid.meltingPoint;
    Matter frozen;
    frozen.mass[main] = frozenMass;
    frozen.energy = frozenMass * thermo::solidEnthalpy(tables, main, own, thermo::boundedPressure(gasPressure));
    frozen.dye = (matter * frozenShare()).dye;
    return {frozen, frozenMass / solid.density, own, frozenMass};
}

IceAndLiquid WetCell::phases() const
{
    if (!hasFront()) {
        return {*this, gasPressure};
    }
    const Portion frozen = ice();
    return {frozen, Portion{matter - frozen.matter, volume - frozen.volume, temperature}};
}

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
        const std::optional<thermo::PhaseState> apart = stateAcrossFront(*this, pressure);
        const thermo::PhaseState state = apart ? *apart : thermo::liquidState(matter, pressure, temperature);
        iceTemperature = apart ? iceTemperature : state.temperature;
        temperature = state.temperature;
        volume = state.volume;
        heatCapacity = state.heatCapacity;
        frozenMass = state.solid.totalMass();
        boilingPoint = frozenMass > 0.0 && isPure()
                           ? tables.fluid(mainSubstance()).saturationTemperature(pressure + head)
                           : estimatedBoilingPoint(matter, temperature, pressure + head);
    }
    boiling = temperature > nearlyBoiling * boilingPoint;
}

} // namespace enthalpia::lab
