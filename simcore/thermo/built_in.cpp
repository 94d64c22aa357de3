#include "simcore/thermo/built_in.h"

#include "simcore/base/constants.h"
#include "simcore/thermo/model_fluid.h"
#include "simcore/thermo/tabulated_fluid.h"

namespace enthalpia::thermo {
namespace {

#include "resources/fluids/ethanol.inc"
#include "resources/fluids/nitrogen.inc"
#include "resources/fluids/r134a.inc"
#include "resources/fluids/r600a.inc"
#include "resources/fluids/water.inc"

// Melting points and heats of fusion are from the CRC Handbook. docs/thermodynamics.md says which values are estimates.
constexpr Solid ice{zeroCelsius, 333.6e3, 917.0, 2100.0, 2.22};
constexpr Solid solidEthanol{159.01, 107e3, 1010.0, 1430.0, 0.3};
constexpr Solid solidR134a{169.85, 20e3, 1700.0, 1100.0, 0.3};
constexpr Solid solidR600a{113.56, 78.1e3, 824.0, 1260.0, 0.3};
constexpr Solid solidNitrogen{63.15, 25.3e3, 954.0, 1690.0, 0.25};

/// Olive oil. It has no true boiling point, so its vapour is a model with the molar mass of oleic acid.
constexpr ModelFluid::Definition oliveOil{.molarMass = 0.2825,
                                          .boilingPoint = zeroCelsius + 300.0,
                                          .latentHeat = 250e3,
                                          .heatCapacity = 2010.0,
                                          .vapourHeatCapacity = 1700.0,
                                          .vapour = {7e-6, 0.025},
                                          .reference = zeroCelsius + 20.0,
                                          .density = 914.0,
                                          .expansion = 7.2e-4,
                                          .liquid = {0.084, 0.175},
                                          .thinning = 890.0,
                                          .thinningOffset = 160.0,
                                          .solid = {zeroCelsius - 6.0, 80e3, 970.0, 1800.0, 0.2}};

constexpr ModelFluid::Definition quicksilver{.molarMass = 0.20059,
                                             .boilingPoint = 629.77,
                                             .latentHeat = 294.7e3,
                                             .heatCapacity = 139.6,
                                             .vapourHeatCapacity = 103.6,
                                             .vapour = {6.2e-5, 0.0096},
                                             .reference = zeroCelsius + 20.0,
                                             .density = 13546.0,
                                             .expansion = 1.81e-4,
                                             .liquid = {1.56e-3, 8.12},
                                             .thinning = 310.0,
                                             .solid = {234.321, 11.44e3, 14180.0, 143.5, 30.0}};

} // namespace

const PureFluid& pureFluid(Substance substance)
{
    constexpr double waterCompressibility = 4.9e-10;
    static const std::array<TabulatedFluid, 5> tabulated{{
        {{.molarMass = water::molarMass,
          .criticalTemperature = water::criticalTemperature,
          .solid = ice,
          .compressibility = waterCompressibility},
         water::saturation,
         water::dilute},
        {{.molarMass = ethanol::molarMass, .criticalTemperature = ethanol::criticalTemperature, .solid = solidEthanol},
         ethanol::saturation,
         ethanol::dilute},
        {{.molarMass = r134a::molarMass, .criticalTemperature = r134a::criticalTemperature, .solid = solidR134a},
         r134a::saturation,
         r134a::dilute},
        {{.molarMass = r600a::molarMass, .criticalTemperature = r600a::criticalTemperature, .solid = solidR600a},
         r600a::saturation,
         r600a::dilute},
        {{.molarMass = nitrogen::molarMass,
          .criticalTemperature = nitrogen::criticalTemperature,
          .solid = solidNitrogen},
         nitrogen::saturation,
         nitrogen::dilute},
    }};
    static const ModelFluid oil(oliveOil);
    static const ModelFluid mercury(quicksilver);
    switch (substance) {
    case Oil:
        return oil;
    case Mercury:
        return mercury;
    case Nitrogen:
        return tabulated.back();
    default:
        return tabulated.at(substance - Water);
    }
}

} // namespace enthalpia::thermo
