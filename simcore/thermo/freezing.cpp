#include "simcore/thermo/freezing.h"

#include <functional>

namespace enthalpia::thermo {
namespace {

struct LiquidusPoint {
    double ethanol = 0.0; ///< Share of the mass.
    double celsius = 0.0;
};

/// Up to 60 %, Melinder 2010. Beyond that the curve is led to ethanol's melting point, without the eutectic.
constexpr std::array<LiquidusPoint, 17> liquidus{{{0.0, 0.0},
                                                  {0.05, -2.0},
                                                  {0.1, -4.4},
                                                  {0.15, -7.4},
                                                  {0.2, -11.1},
                                                  {0.25, -15.4},
                                                  {0.3, -20.1},
                                                  {0.35, -24.9},
                                                  {0.4, -29.5},
                                                  {0.45, -33.8},
                                                  {0.5, -37.6},
                                                  {0.55, -41.2},
                                                  {0.6, -44.9},
                                                  {0.7, -53.0},
                                                  {0.8, -67.0},
                                                  {0.9, -95.0},
                                                  {1.0, -114.14}}};

/// Less ethanol than this lowers the freezing point by under 0.1 mK.
bool isSolution(const PerSubstance& masses)
{
    return masses[Water] > 0.0 && masses[Ethanol] > 1e-6 * masses[Water];
}

double liquidusTemperature(double ethanol)
{
    const auto* const next =
        std::ranges::lower_bound(liquidus.begin() + 1, liquidus.end() - 1, ethanol, {}, &LiquidusPoint::ethanol);
    const LiquidusPoint& last = *(next - 1);
    return zeroCelsius +
           std::lerp(last.celsius, next->celsius, (ethanol - last.ethanol) / (next->ethanol - last.ethanol));
}

/// The ice that a solution has shed at a temperature, in kg.
Tangent iceInSolution(const PerSubstance& masses, double temperature)
{
    const double celsius = temperature - zeroCelsius;
    if (celsius >= 0.0 || celsius <= liquidus.back().celsius) {
        return {celsius >= 0.0 ? 0.0 : masses[Water]};
    }
    const auto* const next = std::ranges::lower_bound(liquidus, celsius, std::greater{}, &LiquidusPoint::celsius);
    const LiquidusPoint& last = *(next - 1);
    const double slope = (next->ethanol - last.ethanol) / (next->celsius - last.celsius);
    const double strength = last.ethanol + slope * (celsius - last.celsius);
    const double ice = masses[Water] + masses[Ethanol] - masses[Ethanol] / strength;
    return ice > 0.0 ? Tangent{ice, masses[Ethanol] * slope / (strength * strength)} : Tangent{};
}

class Freezer {
public:
    Freezer(const Substances& tables, const PerSubstance& masses, double pressure)
        : m_tables(tables), m_masses(masses), m_pressure(pressure), m_isSolution(isSolution(masses))
    {
    }

    bool hasPlateau(std::size_t fluid) const { return m_masses[fluid] > 0.0 && (fluid != Water || !m_isSolution); }

    /// Sets `state` for its temperature, and returns its enthalpy.
    Tangent evaluate(Freezing& state) const
    {
        const GridPoint at(state.temperature);
        Tangent sum;
        state.released = 0.0;
        for (std::size_t i = Water; i < substanceCount; ++i) {
            if (m_masses[i] <= 0.0) {
                continue;
            }
            const Solid& solid = m_tables.solid(i);
            const Tangent frozen = hasPlateau(i) ? Tangent{at.temperature < solid.meltingPoint ? m_masses[i] : 0.0}
                                                 : iceInSolution(m_masses, at.temperature);
            const Tangent liquid = m_tables.fluid(i).liquidEnthalpy(at, m_pressure);
            const double gap = liquid.value - solidEnthalpy(m_tables, i, at.temperature, m_pressure);
            sum.add(liquid, m_masses[i]);
            sum.slope -= frozen.slope * gap + frozen.value * (liquid.slope - solid.heatCapacity);
            state.frozen[i] = frozen.value;
            state.released += frozen.value * gap;
        }
        sum.value -= state.released;
        return sum;
    }

    /// Freezes all that melts at the state's temperature, as far as taking out `heat` does. False if that is too much.
    bool freezeAtPlateau(Freezing& state, double heat) const
    {
        PerSubstance melting{};
        double latent = 0.0;
        for (std::size_t i = Water; i < substanceCount; ++i) {
            if (hasPlateau(i) && m_tables.solid(i).meltingPoint == state.temperature) {
                melting[i] = m_masses[i];
                latent += m_masses[i] * m_tables.solid(i).heatOfFusion;
            }
        }
        for (std::size_t i = Water; i < substanceCount; ++i) {
            state.frozen[i] += melting[i] * (heat / latent);
        }
        state.released += heat;
        return heat <= latent;
    }

private:
    const Substances& m_tables;
    const PerSubstance& m_masses;
    double m_pressure;
    bool m_isSolution;
};

} // namespace

double firstFreezingPoint(const Substances& tables, const PerSubstance& masses)
{
    const bool hasSolution = isSolution(masses);
    double warmest = hasSolution ? liquidusTemperature(masses[Ethanol] / (masses[Water] + masses[Ethanol])) : 0.0;
    for (std::size_t i = hasSolution ? R134a : Water; i < substanceCount; ++i) {
        warmest = masses[i] > 0.0 ? std::max(warmest, tables.solid(i).meltingPoint) : warmest;
    }
    return warmest;
}

double solidEnthalpy(const Substances& tables, std::size_t substance, double temperature, double pressure)
{
    const Solid& solid = tables.solid(substance);
    return tables.fluid(substance).liquidEnthalpy(GridPoint(solid.meltingPoint), pressure).value - solid.heatOfFusion +
           solid.heatCapacity * (temperature - solid.meltingPoint);
}

Freezing freezingAt(const Substances& tables, const PerSubstance& masses, double temperature, double pressure)
{
    Freezing state{temperature};
    if (temperature < firstFreezingPoint(tables, masses)) {
        Freezer(tables, masses, pressure).evaluate(state);
    }
    return state;
}

// The enthalpy jumps at each melting point. Either the answer is on such a plateau, or they bracket it.
Freezing freezingWith(const Substances& tables, const PerSubstance& masses, double enthalpy, double pressure,
                      HeatSink sink)
{
    const Freezer freezer(tables, masses, pressure);
    Freezing state;
    const auto excess = [&](double temperature) {
        state.temperature = temperature;
        const Tangent held = freezer.evaluate(state);
        return Tangent{held.value - enthalpy + sink.conductance * (temperature - sink.temperature),
                       held.slope + sink.conductance};
    };
    double low = lowestTemperature;
    double high = highestTemperature;
    for (std::size_t i = Water; i < substanceCount; ++i) {
        const double meltingPoint = tables.solid(i).meltingPoint;
        if (!freezer.hasPlateau(i) || meltingPoint <= low || meltingPoint > high) {
            continue;
        }
        if (const double heat = excess(meltingPoint).value; heat < 0.0) {
            low = meltingPoint;
        } else if (freezer.freezeAtPlateau(state, heat)) {
            return state;
        } else {
            high = std::nextafter(meltingPoint, 0.0);
        }
    }
    const auto step = [&](double temperature) { return newtonStep(temperature, excess(temperature), 1e-11); };
    excess(findRoot(step, low, high, sink.temperature));
    return state;
}

} // namespace enthalpia::thermo
