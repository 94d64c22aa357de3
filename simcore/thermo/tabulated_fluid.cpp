#include "simcore/thermo/tabulated_fluid.h"

#include "simcore/base/constants.h"

#include <algorithm>
#include <cmath>

namespace enthalpia::thermo {
namespace {

/// Lagrange's cubic through the four nearest rows.
template <typename Row>
Row interpolate(std::span<const Row> rows, double temperature)
{
    const auto above = std::ranges::upper_bound(rows, temperature, {}, [](const Row& row) { return row[0]; });
    const auto nearest = rows.subspan(std::clamp<std::ptrdiff_t>(above - rows.begin() - 2, 0, rows.size() - 4), 4);
    Row result{};
    for (const Row& row : nearest) {
        double numerator = 1.0;
        double denominator = 1.0;
        for (const Row& other : nearest) {
            if (&other != &row) {
                numerator *= temperature - other[0];
                denominator *= row[0] - other[0];
            }
        }
        const double weight = numerator / denominator;
        for (std::size_t column = 0; column < row.size(); ++column) {
            result[column] += weight * row[column];
        }
    }
    return result;
}

} // namespace

TabulatedFluid::TabulatedFluid(const FluidConstants& constants, std::span<const SaturationRow> saturation,
                               std::span<const DiluteRow> dilute)
    : m_constants(constants), m_saturation(saturation), m_dilute(dilute)
{
    m_constants.lowestTemperature = saturation.front()[0];
    m_constants.highestTemperature = saturation.back()[0];
}

Saturation TabulatedFluid::saturation(double temperature) const
{
    const auto [unused, logPressure, density, enthalpy, heatCapacity, logViscosity, conductivity, compression,
                departure, vapourHeatCapacity, vapourViscosity, vapourConductivity] =
        interpolate(m_saturation, temperature);
    const double pressure = std::exp(logPressure);
    const double vapourDensity = pressure * m_constants.molarMass / ((1.0 + compression) * gasConstant * temperature);
    const double vapourEnthalpy = diluteGas(temperature).enthalpy + departure;
    return {temperature,
            pressure,
            {density, enthalpy, heatCapacity, {std::exp(logViscosity), conductivity}},
            {vapourDensity, vapourEnthalpy, vapourHeatCapacity, {vapourViscosity, vapourConductivity}}};
}

DiluteGas TabulatedFluid::diluteGas(double temperature) const
{
    const auto [unused, enthalpy, virial, throttling, viscosity, conductivity] = interpolate(m_dilute, temperature);
    return {enthalpy, virial, throttling, {viscosity, conductivity}};
}

} // namespace enthalpia::thermo
