#include "simcore/thermo/saturation.h"

#include "simcore/base/constants.h"
#include "simcore/thermo/built_in.h"
#include "simcore/thermo/roots.h"

#include <algorithm>

namespace enthalpia::thermo {
namespace {

constexpr std::array<FluidName, 7> names{{
    {"water", SIM_TEXT("Fluids", "Water"), Water},
    {"ethanol", SIM_TEXT("Fluids", "Ethanol"), Ethanol},
    {"r134a", SIM_TEXT("Fluids", "R-134a"), R134a},
    {"r600a", SIM_TEXT("Fluids", "R-600a (isobutane)"), R600a},
    {"oil", SIM_TEXT("Fluids", "Oil"), Oil},
    {"mercury", SIM_TEXT("Fluids", "Mercury"), Mercury},
    {"nitrogen", SIM_TEXT("Fluids", "Liquid nitrogen"), Nitrogen},
}};
constexpr Text spiritLabel = SIM_TEXT("Fluids", "Ethanol and water");

/// Van Laar's constants are for boiling near 1 bar, and lose their worth far from it.
constexpr double coldestSpirit = zeroCelsius;
constexpr double hottestSpirit = zeroCelsius + 200.0;

/// The ends count as inside even when they are typed as the message rounds them.
bool isWithin(double value, double low, double high)
{
    constexpr double rounding = 1e-5;
    return value >= low * (1.0 - rounding) && value <= high * (1.0 + rounding);
}

void checkTemperature(Text label, double temperature, double low, double high)
{
    if (!isWithin(temperature, low, high)) {
        throw InputError(SIM_TEXT("Fluids", "%1: the saturation data reach from %2 °C to %3 °C, and %4 °C is outside."),
                         {label, low - zeroCelsius, high - zeroCelsius, temperature - zeroCelsius});
    }
}

void checkPressure(Text label, double pressure, double low, double high)
{
    if (!isWithin(pressure, low, high)) {
        throw InputError(
            SIM_TEXT("Fluids", "%1: the saturation data reach from %2 kPa to %3 kPa, and %4 kPa is outside."),
            {label, low / 1e3, high / 1e3, pressure / 1e3});
    }
}

Text labelOf(Substance fluid)
{
    const auto* const name = std::ranges::find(names, fluid, &FluidName::substance);
    if (name == names.end()) {
        throw InputError(SIM_TEXT("Fluids", "Air has no saturation data."), {});
    }
    return name->label;
}

Matter checkedSpirit(double abv)
{
    if (std::isnan(abv) || abv < 0.0 || abv > 1.0) {
        throw InputError(SIM_TEXT("Fluids", "Alcohol by volume reaches from 0 to 100 % vol, and %1 % vol is outside."),
                         {100.0 * abv});
    }
    return spiritOf(abv);
}

SpiritSaturation boiling(const Matter& spirit, double pressure)
{
    const auto [temperature, vapour] = bubblePoint(spirit, pressure);
    const Parcel liquid = liquidAt(spirit, temperature, pressure);
    const SaturatedPhase liquidPhase{1.0 / liquid.volume, liquid.matter.energy,
                                     liquidState(liquid.matter, pressure, temperature).heatCapacity,
                                     liquidTransport(spirit, temperature)};
    const SaturatedPhase vapourPhase{1.0 / gasAt(vapour, temperature, pressure).volume, vapour.energy,
                                     gasHeatCapacity(vapour, temperature, pressure), gasTransport(vapour, temperature)};
    return {{temperature, pressure, liquidPhase, vapourPhase},
            vapour.energy - liquidAt(vapour, temperature, pressure).matter.energy,
            alcoholByVolume(vapour)};
}

} // namespace

std::span<const FluidName> fluidNames()
{
    return names;
}

std::optional<Substance> findFluid(std::string_view key)
{
    const auto* const name = std::ranges::find(names, key, &FluidName::key);
    return name == names.end() ? std::nullopt : std::optional(name->substance);
}

Saturation saturationAtTemperature(Substance fluid, double temperature)
{
    const Text label = labelOf(fluid);
    const PureFluid& data = pureFluid(fluid);
    checkTemperature(label, temperature, data.constants().lowestTemperature, data.constants().highestTemperature);
    return data.saturation(temperature);
}

Saturation saturationAtPressure(Substance fluid, double pressure)
{
    const Text label = labelOf(fluid);
    const PureFluid& data = pureFluid(fluid);
    const double low = data.constants().lowestTemperature;
    const double high = data.constants().highestTemperature;
    checkPressure(label, pressure, data.saturation(low).pressure, data.saturation(high).pressure);
    const auto step = [&](double temperature) { return RootStep{data.saturation(temperature).pressure - pressure}; };
    return data.saturation(findRoot(step, low, high, low));
}

SpiritSaturation spiritAtTemperature(double abv, double temperature)
{
    const Matter spirit = checkedSpirit(abv);
    checkTemperature(spiritLabel, temperature, coldestSpirit, hottestSpirit);
    return boiling(spirit, bubblePressure(spirit, temperature));
}

SpiritSaturation spiritAtPressure(double abv, double pressure)
{
    const Matter spirit = checkedSpirit(abv);
    checkPressure(spiritLabel, pressure, bubblePressure(spirit, coldestSpirit), bubblePressure(spirit, hottestSpirit));
    return boiling(spirit, pressure);
}

} // namespace enthalpia::thermo
