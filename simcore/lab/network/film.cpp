#include "simcore/lab/network/film.h"

#include "simcore/lab/network/parcels.h"
#include "simcore/thermo/phases.h"

#include <cmath>

namespace enthalpia::network {
namespace {

constexpr double phaseChangeCoefficient = 3000.0; // W/(m²·K), boiling and condensing
constexpr double laminarNusselt = 3.66;

bool hasMoved(const PhaseProperties& kept, double temperature, double density, double kelvins, double share)
{
    return std::abs(temperature - kept.temperature) > kelvins || std::abs(density - kept.density) > share * density;
}

PhaseProperties propertiesOf(thermo::Transport transport, double specificHeat, double temperature, double density)
{
    const double prandtl = transport.viscosity * specificHeat / transport.conductivity;
    return {transport.viscosity, transport.conductivity, std::pow(std::clamp(prandtl, 0.1, 1e4), 0.4), temperature,
            density};
}

/// W/(m²·K): fully developed laminar flow, Dittus-Boelter when turbulent, and a blend between.
double filmCoefficient(const PhaseProperties& phase, double massFlux, double bore)
{
    const double reynolds = massFlux * bore / phase.viscosity;
    const double turbulence = ramp(reynolds, laminarReynolds, turbulentReynolds);
    double nusselt = laminarNusselt;
    if (turbulence > 0.0) {
        nusselt += turbulence * std::max(0.0, 0.023 * std::pow(reynolds, 0.8) * phase.prandtlFactor - laminarNusselt);
    }
    return nusselt * phase.conductivity / bore;
}

/// Air gathers where vapour condenses and shields the wall. 1 for pure vapour, 0 for dry air.
double airShielding(const Parcel& parcel)
{
    const double gas = parcel.matter.totalMass() - parcel.liquid.totalMass();
    const double vapourShare = gas > 0.0 ? std::max(0.0, 1.0 - parcel.matter.mass[Air] / gas) : 1.0;
    return vapourShare * vapourShare;
}

} // namespace

void PhaseProperties::archive(const Archive& archive)
{
    archive.field("viscosity", viscosity);
    archive.field("conductivity", conductivity);
    archive.field("prandtlFactor", prandtlFactor);
    archive.field("temperature", temperature);
    archive.field("density", density);
}

void Fluid::update(const Parcel& content, double pressure)
{
    const double temperature = content.temperature;
    const double trace = 1e-6 * content.volume;
    if (content.liquidVolume > trace) {
        const double mass = content.liquid.totalMass();
        const double density = mass / content.liquidVolume;
        if (hasMoved(liquid, temperature, density, 0.25, 0.005)) {
            const double heat = thermo::liquidState(content.liquid, pressure, temperature).heatCapacity / mass;
            liquid = propertiesOf(thermo::liquidTransport(content.liquid, temperature), heat, temperature, density);
        }
    }
    if (content.gasVolume() > trace) {
        const Matter matter = content.gas();
        const double mass = matter.totalMass();
        const double density = mass / content.gasVolume();
        if (mass > 0.0 && hasMoved(gas, temperature, density, 2.0, 0.05)) {
            const double heat = thermo::gasHeatCapacity(matter, temperature, pressure) / mass;
            gas = propertiesOf(thermo::gasTransport(matter, temperature), heat, temperature, density);
        }
    }
}

void Fluid::archive(const Archive& archive)
{
    archive.field("liquid", liquid);
    archive.field("gas", gas);
}

void Film::prepare(const Wall& wall, double conductance, double seconds)
{
    m_wall = wall.capacity + seconds * wall.outerConductance;
    const double gain = seconds * (wall.outerConductance * (wall.outerTemperature - wall.temperature) + wall.heating);
    m_undisturbed = m_wall > 0.0 ? wall.temperature + gain / m_wall : wall.temperature;
    m_passedHeat = m_wall > 0.0 ? 0.0 : gain;
    m_liquid = seconds * conductance;
    m_gas = m_liquid;
    m_phaseChange = 0.0;
    m_least = 0.0;
}

void Film::prepare(const Cell& cell, const Fluid& fluid, double bore, double massFlow, double seconds)
{
    prepare(cell.wall, 0.0, seconds);
    if (m_wall <= 0.0) {
        return;
    }
    const double exposure = seconds * 4.0 * cell.volume / bore;
    const double massFlux = std::abs(massFlow) / crossSection(bore);
    m_liquid = exposure * filmCoefficient(fluid.liquid, massFlux, bore);
    m_gas = exposure * filmCoefficient(fluid.gas, massFlux, bore);
    m_phaseChange = exposure * phaseChangeCoefficient;
    m_least = phaseChangeConductance(cell);
}

double Film::inSeries(double film) const
{
    return m_wall > 0.0 ? m_wall * film / (m_wall + film) : 0.0;
}

/// A wall beyond the dew or boiling point passes heat by its distance from that point, even while the bulk is
/// superheated or subcooled. This is the conductance from the bulk that passes as much.
double Film::phaseChangeConductance(const Cell& cell) const
{
    const Parcel& content = cell.content;
    const double gap = content.temperature - m_undisturbed;
    if (std::abs(gap) < 1e-3) {
        return 0.0;
    }
    const double wetness = liquidShare(content);
    const auto reach = [&](double saturation) { return ramp((saturation - m_undisturbed) / gap, 0.0, 1.0); };
    if (gap > 0.0) {
        const double strength = ramp(1.0 - wetness, 0.0, 0.05) * airShielding(content);
        if (strength < 1e-3) {
            return 0.0;
        }
        const double share = wetness > 0.0 ? 1.0 : reach(thermo::dewPoint(content.matter, cell.pressure));
        return share * inSeries(strength * m_phaseChange);
    }
    if (wetness <= 1e-9) {
        return 0.0;
    }
    const double boiling = inSeries(ramp(wetness, 0.0, 1e-3) * m_phaseChange);
    if (wetness < 1.0 && content.matter.mass[Air] <= 0.0) {
        return boiling;
    }
    if (thermo::bubblePressure(content.liquid, m_undisturbed) <= cell.pressure) {
        return 0.0;
    }
    return boiling * reach(thermo::bubblePoint(content.liquid, cell.pressure).temperature);
}

thermo::HeatSink Film::sink(const Parcel& mixture) const
{
    const double wetness = liquidShare(mixture);
    double film = wetness * m_liquid + (1.0 - wetness) * m_gas;
    if (wetness > 0.0 && wetness < 1.0) {
        const double liquidByMass = mixture.liquid.totalMass() / mixture.matter.totalMass();
        film += m_phaseChange * ramp(liquidByMass, 0.0, 0.1) * ramp(1.0 - wetness, 0.0, 0.2) * airShielding(mixture);
    }
    return {std::max(inSeries(film), m_least), m_undisturbed};
}

double Film::wallTemperature(double heatTaken, double contentTemperature) const
{
    return m_wall > 0.0 ? m_undisturbed + heatTaken / m_wall : contentTemperature;
}

} // namespace enthalpia::network
