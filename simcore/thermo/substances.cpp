#include "simcore/thermo/substances.h"

#include "simcore/thermo/built_in.h"

namespace enthalpia::thermo {
namespace {

constexpr double hottestGas = 1000.0; ///< K

/// Sutherland's law, from the value at 0 °C.
double sutherland(double temperature, double atZeroCelsius, double constant)
{
    const double ratio = temperature / zeroCelsius;
    return atZeroCelsius * ratio * std::sqrt(ratio) * (zeroCelsius + constant) / (temperature + constant);
}

Transport airTransport(double temperature)
{
    return {sutherland(temperature, 1.716e-5, 110.4), sutherland(temperature, 0.0241, 194.0)};
}

TransportCurves curvesOf(const PureFluid& fluid)
{
    // The liquid's conductivity has a spike at the critical point, which must not be held beyond it.
    constexpr double hottestLiquid = 0.97;
    const FluidConstants constants = fluid.constants();
    return {{constants.lowestTemperature,
             std::min(constants.highestTemperature, hottestLiquid * constants.criticalTemperature),
             [&](double temperature) { return fluid.saturation(temperature).liquid.transport; }},
            {constants.lowestTemperature, hottestGas,
             [&](double temperature) { return fluid.diluteGas(temperature).transport; }},
            1.0 / std::sqrt(constants.molarMass)};
}

} // namespace

Substances::Substances()
{
    constexpr double coldestAir = 50.0;
    constexpr std::array<std::uint32_t, substanceCount> colours{0x7CC4E8, 0x7CC4E8, 0xD9E8D0, 0x4DB6AC,
                                                                0x81C784, 0xE3BC3F, 0x8E969F, 0xC9C2F2};
    m_colours[Air] = colours[Air];
    m_molarMass[Air] = airMolarMass;
    m_molesPerKilogram[Air] = 1.0 / airMolarMass;
    m_transport[Air] = {{}, {coldestAir, hottestGas, airTransport}, 1.0 / std::sqrt(airMolarMass)};
    for (std::size_t i = Water; i < substanceCount; ++i) {
        replace(i, pureFluid(static_cast<Substance>(i)), colours[i]);
    }
}

void Substances::replace(std::size_t substance, const PureFluid& fluid, std::uint32_t colour)
{
    const FluidConstants constants = fluid.constants();
    m_fluids[substance] = FluidTable(fluid);
    m_transport[substance] = curvesOf(fluid);
    m_solids[substance] = constants.solid;
    m_molarMass[substance] = constants.molarMass;
    m_molesPerKilogram[substance] = 1.0 / constants.molarMass;
    m_colours[substance] = colour;
    m_warmestMeltingPoint = std::ranges::max(m_solids, {}, &Solid::meltingPoint).meltingPoint;
}

const Substances& builtInSubstances()
{
    static const Substances all;
    return all;
}

} // namespace enthalpia::thermo
