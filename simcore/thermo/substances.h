#pragma once

#include "simcore/base/constants.h"
#include "simcore/thermo/flash.h"
#include "simcore/thermo/fluid_table.h"
#include "simcore/thermo/solution.h"
#include "simcore/thermo/transport_curves.h"

namespace enthalpia::thermo {

using PerSubstance = std::array<double, substanceCount>;

constexpr double airMolarMass = 0.0289647;                    ///< kg/mol
constexpr double airGasConstant = gasConstant / airMolarMass; ///< J/(kg·K)
constexpr double airHeatCapacity = 1006.0;                    ///< J/(kg·K)

inline Tangent airEnthalpy(double temperature)
{
    return {airHeatCapacity * (temperature - zeroCelsius), airHeatCapacity};
}

/// The masses, with those that rounding has made negative as zero.
inline PerSubstance positiveMasses(const Matter& matter)
{
    PerSubstance masses{};
    for (std::size_t i = 0; i < substanceCount; ++i) {
        masses[i] = matter.mass[i] > 0.0 ? matter.mass[i] : 0.0;
    }
    return masses;
}

/// The tables of all substances, and the rules by which they mix within one phase. Pressures must be bounded.
class Substances {
public:
    Substances(); ///< The built-in ones.

    void replace(std::size_t substance, const PureFluid& fluid, std::uint32_t colour);

    const FluidTable& fluid(std::size_t substance) const { return m_fluids[substance]; } ///< Not for air.
    const Solid& solid(std::size_t substance) const { return m_solids[substance]; }
    double warmestMeltingPoint() const { return m_warmestMeltingPoint; }
    const TransportCurves& transport(std::size_t substance) const { return m_transport[substance]; }
    std::uint32_t colour(std::size_t substance) const { return m_colours[substance]; } ///< 0xRRGGBB
    const Solution& solution() const { return m_solution; }
    double molarMass(std::size_t substance) const { return m_molarMass[substance]; }

    PerSubstance moles(const PerSubstance& masses) const
    {
        PerSubstance result{};
        for (std::size_t i = 0; i < substanceCount; ++i) {
            result[i] = masses[i] * m_molesPerKilogram[i];
        }
        return result;
    }

    Tangent liquidEnthalpy(const PerSubstance& masses, const GridPoint& at, double pressure) const
    {
        Tangent sum;
        for (std::size_t i = Water; i < substanceCount; ++i) {
            if (masses[i] > 0.0) {
                sum.add(m_fluids[i].liquidEnthalpy(at, pressure), masses[i]);
            }
        }
        return sum;
    }

    double liquidVolume(const PerSubstance& masses, const GridPoint& at) const
    {
        double sum = 0.0;
        for (std::size_t i = Water; i < substanceCount; ++i) {
            if (masses[i] > 0.0) {
                sum += masses[i] * m_fluids[i].liquidVolume(at);
            }
        }
        if (masses[Water] > 0.0 && masses[Ethanol] > 0.0) {
            const double both = masses[Water] + masses[Ethanol];
            sum += both * m_solution.excessVolume(bounded(masses[Ethanol] / both, 0.0, 1.0));
        }
        return sum;
    }

    /// The partial pressures over a liquid. Each immiscible fluid adds its whole saturation pressure.
    PerSubstance vapourPressures(const PerSubstance& masses, const GridPoint& at) const
    {
        PerSubstance pressures{};
        for (std::size_t i = Water; i < substanceCount; ++i) {
            if (masses[i] > 0.0) {
                pressures[i] = m_fluids[i].saturationPressure(at).value;
            }
        }
        if (masses[Water] > 0.0 && masses[Ethanol] > 0.0) {
            const PerSubstance n = moles(masses);
            const double x = bounded(n[Ethanol] / (n[Ethanol] + n[Water]), 0.0, 1.0);
            const PartialPressures over(m_solution, x, pressures[Ethanol], pressures[Water]);
            pressures[Ethanol] = over.ethanol.value;
            pressures[Water] = over.water.value;
        }
        return pressures;
    }

    /// The pressure shared out by mole fraction.
    PerSubstance partialPressures(const PerSubstance& masses, double pressure) const
    {
        PerSubstance result = moles(masses);
        const double perMole = 1.0 / std::max(sum(result), 1e-300);
        for (double& part : result) {
            part = part * perMole * pressure;
        }
        return result;
    }

    /// The partial pressures at which to read the tables: a supersaturated vapour is as imperfect as a saturated one.
    PerSubstance limitedPartialPressures(const PerSubstance& masses, const GridPoint& at, double pressure) const
    {
        PerSubstance result = partialPressures(masses, pressure);
        for (std::size_t i = Water; i < substanceCount; ++i) {
            if (masses[i] > 0.0) {
                result[i] = std::min(result[i], m_fluids[i].saturationPressure(at).value);
            }
        }
        return result;
    }

    Tangent gasEnthalpy(const PerSubstance& masses, const GridPoint& at, const PerSubstance& partial) const
    {
        Tangent sum;
        sum.add(airEnthalpy(at.temperature), masses[Air]);
        for (std::size_t i = Water; i < substanceCount; ++i) {
            if (masses[i] > 0.0) {
                sum.add(m_fluids[i].vapourEnthalpy(at, partial[i]), masses[i]);
            }
        }
        return sum;
    }

    /// The gas's pressure times its volume.
    double gasFlowWork(const PerSubstance& masses, const GridPoint& at, const PerSubstance& partial) const
    {
        double sum = masses[Air] * airGasConstant * at.temperature;
        for (std::size_t i = Water; i < substanceCount; ++i) {
            if (masses[i] > 0.0) {
                sum += masses[i] * m_fluids[i].vapourFlowWork(at, partial[i]);
            }
        }
        return sum;
    }

    static double sum(const PerSubstance& values) { return Matter{values}.totalMass(); }

private:
    std::array<FluidTable, substanceCount> m_fluids;
    PerSubstance m_molarMass{};
    PerSubstance m_molesPerKilogram{};
    std::array<Solid, substanceCount> m_solids;
    double m_warmestMeltingPoint = 0.0;
    std::array<TransportCurves, substanceCount> m_transport;
    std::array<std::uint32_t, substanceCount> m_colours{};
    Solution m_solution;
};

/// Filled at the first call and never changed.
const Substances& builtInSubstances();

/// Set only by FluidSet::InUse, and only for as long as that lives.
inline const Substances*& substancesOfThread()
{
    thread_local const Substances* inUse = nullptr;
    return inUse;
}

/// The tables that the calling thread works with.
inline const Substances& substances()
{
    const Substances* const inUse = substancesOfThread();
    return inUse != nullptr ? *inUse : builtInSubstances();
}

struct SolvedTemperature {
    GridPoint at;
    Tangent enthalpy;
};

/// The temperature within [low, high] at which `enthalpy(GridPoint)` and the sink's heat add up to `energy`.
/// The enthalpy is linear on each interval of the grid, so a Newton step that stays in its interval is exact.
template <typename Enthalpy>
inline SolvedTemperature solveTemperature(const Enthalpy& enthalpy, double energy, HeatSink sink, double guess,
                                          double low = lowestTemperature, double high = highestTemperature)
{
    GridPoint at(lowestTemperature);
    Tangent held;
    const auto step = [&](double temperature) {
        at = GridPoint(temperature);
        held = enthalpy(at);
        const double residual = held.value + (sink.conductance * (temperature - sink.temperature) - energy);
        const double next = temperature - residual / (held.slope + sink.conductance);
        return RootStep{residual, next, at.sharesInterval(next) || std::abs(next - temperature) < 1e-11};
    };
    const double root = findRoot(step, low, high, guess);
    held.value += held.slope * (root - at.temperature);
    at.moveWithinInterval(root);
    return {at, held};
}

} // namespace enthalpia::thermo
