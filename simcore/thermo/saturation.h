#pragma once

#include "simcore/base/text.h"
#include "simcore/thermo/pure_fluid.h"

#include <optional>
#include <span>
#include <string_view>

/// Saturated states for users to look up. A value outside the data throws an InputError that gives the valid range.
namespace enthalpia::thermo {

struct FluidName {
    std::string_view key; ///< As in files and on the command line.
    Text label;
    Substance substance;
};

/// The pure fluids: every substance but air.
std::span<const FluidName> fluidNames();
std::optional<Substance> findFluid(std::string_view key);

Saturation saturationAtTemperature(Substance fluid, double temperature);
Saturation saturationAtPressure(Substance fluid, double pressure);

/// Ethanol and water at the bubble point, with the first vapour.
struct SpiritSaturation {
    Saturation state;
    double latentHeat = 0.0; ///< J per kilogram of that vapour, which is richer than the liquid it leaves
    double vapourAbv = 0.0;  ///< 0 to 1, once condensed
};

/// `abv` is the liquid's alcohol by volume at 20 °C, from 0 to 1.
SpiritSaturation spiritAtTemperature(double abv, double temperature);
SpiritSaturation spiritAtPressure(double abv, double pressure);

} // namespace enthalpia::thermo
