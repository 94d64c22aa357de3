#include "simcore/thermo/fluid_table.h"

#include "simcore/base/constants.h"

#include <cmath>

namespace enthalpia::thermo {
namespace {

using Row = FluidTable::Row;

/// Nearer to the critical point two terms in p cannot follow the vapour, whose heat capacity grows without bound.
constexpr double lastReducedTemperature = 0.972;
/// Beyond that, the gaps between the phases in energy and volume shrink to this share. The flash needs some gap.
constexpr double remainingGap = 0.25;
/// K over which a supercooled liquid stops changing its volume.
constexpr double supercoolingScale = 30.0;
/// K over which the slopes at the ends of the data are measured.
constexpr double slopeSpan = 0.25;
/// Pa. Over a cold solid the pressure would otherwise round to zero.
constexpr double leastPressure = 1e-200;

/// Saturation in the quantities that are continued. The energies are internal, and less that of the ideal gas.
struct Coexistence {
    double pressure = 0.0;
    double liquidEnergy = 0.0;
    double liquidVolume = 0.0;
    double vapourEnergy = 0.0;
    double vapourVolume = 0.0;
};

/// A curve that leaves `end` with the slope from `inside` to it, and levels off over `scale` kelvin.
double levelOff(double inside, double end, double distance, double scale)
{
    return end - (end - inside) / slopeSpan * scale * std::expm1(-distance / scale);
}

/// The scale with which levelOff leaves `remainingGap` of a shrinking gap.
double closingScale(double inside, double end)
{
    return inside > end ? (1.0 - remainingGap) * end * slopeSpan / (inside - end) : supercoolingScale;
}

/// Clausius and Clapeyron: ln p is linear in 1/T through two known points.
double extrapolatePressure(double inside, double insidePressure, double end, double endPressure, double temperature)
{
    return endPressure *
           std::pow(endPressure / insidePressure, (1.0 / temperature - 1.0 / end) / (1.0 / end - 1.0 / inside));
}

/// A fluid's rows at any temperature.
class RowSource {
public:
    explicit RowSource(const PureFluid& fluid)
        : m_fluid(fluid), m_gasConstant(gasConstant / fluid.constants().molarMass),
          m_first(fluid.constants().lowestTemperature),
          m_last(std::min(fluid.constants().highestTemperature,
                          lastReducedTemperature * fluid.constants().criticalTemperature)),
          m_firstRow(measured(m_first)), m_afterFirstRow(measured(m_first + slopeSpan)),
          m_beforeLastState(coexistence(m_last - slopeSpan, fluid.diluteGas(m_last - slopeSpan))),
          m_lastState(coexistence(m_last, fluid.diluteGas(m_last)))
    {
    }

    Row at(double temperature) const
    {
        if (temperature > m_last) {
            return supercritical(temperature);
        }
        Row row = temperature < m_first ? supercooled(temperature) : measured(temperature);
        row.pressure = std::max(row.pressure * overSolid(temperature), leastPressure);
        return row;
    }

private:
    double idealEnergy(double temperature, const DiluteGas& gas) const
    {
        return gas.enthalpy - m_gasConstant * temperature;
    }

    Coexistence coexistence(double temperature, const DiluteGas& gas) const
    {
        const Saturation state = m_fluid.saturation(temperature);
        const auto energy = [&](const SaturatedPhase& phase) {
            return phase.enthalpy - state.pressure / phase.density - idealEnergy(temperature, gas);
        };
        return {state.pressure, energy(state.liquid), 1.0 / state.liquid.density, energy(state.vapour),
                1.0 / state.vapour.density};
    }

    Row fit(double temperature, const Coexistence& state, const DiluteGas& gas) const
    {
        const double p = state.pressure;
        const double idealVolume = m_gasConstant * temperature / p;
        const double excessVolume = state.vapourVolume - idealVolume;
        const double throttling = state.vapourEnergy / p + excessVolume;
        // Far above the critical point the second terms turn positive. Unchecked, they would let the volume grow with
        // the pressure and the enthalpy fall with the temperature, so there the first terms take the rest.
        const double secondTerm = m_fluid.constants().hasIdealVapour ? 0.0 : 0.4 * idealVolume;
        const double b = std::max(gas.virial, excessVolume - secondTerm);
        const double d1 = std::max(gas.throttling, throttling);
        return {.pressure = p,
                .liquidEnergy = state.liquidEnergy + idealEnergy(temperature, gas),
                .liquidVolume = state.liquidVolume,
                .h0 = gas.enthalpy,
                .d1 = d1,
                .d3 = (throttling - d1) / (p * p),
                .b = b,
                .c = (excessVolume - b) / (p * p)};
    }

    Row measured(double temperature) const
    {
        const DiluteGas gas = m_fluid.diluteGas(temperature);
        const Coexistence state = coexistence(temperature, gas);
        const FluidConstants constants = m_fluid.constants();
        Row row = fit(temperature, state, gas);
        row.liquidVolume *= 1.0 - constants.compressibility * std::max(standardPressure - state.pressure, 0.0);
        return constants.hasIdealVapour ? Row{row.pressure, row.liquidEnergy, row.liquidVolume, row.h0} : row;
    }

    /// By how much the vapour pressure over the solid is below that over the supercooled liquid.
    double overSolid(double temperature) const
    {
        const Solid solid = m_fluid.constants().solid;
        const double depth = std::min(1.0 / solid.meltingPoint - 1.0 / temperature, 0.0);
        return std::exp(solid.heatOfFusion / m_gasConstant * depth);
    }

    Row supercooled(double temperature) const
    {
        const Row& inside = m_afterFirstRow;
        const double distance = m_first - temperature;
        Row row = m_firstRow;
        row.pressure = extrapolatePressure(m_first + slopeSpan, inside.pressure, m_first, row.pressure, temperature);
        row.liquidEnergy += (row.liquidEnergy - inside.liquidEnergy) * distance / slopeSpan;
        row.liquidVolume = levelOff(inside.liquidVolume, row.liquidVolume, distance, supercoolingScale);
        row.h0 += (row.h0 - inside.h0) * distance / slopeSpan;
        return row;
    }

    Row supercritical(double temperature) const
    {
        const Coexistence& inside = m_beforeLastState;
        const Coexistence& end = m_lastState;
        const auto continued = [&](double Coexistence::* liquid, double Coexistence::* vapour, Coexistence& state) {
            const double scale = closingScale(inside.*vapour - inside.*liquid, end.*vapour - end.*liquid);
            state.*liquid = levelOff(inside.*liquid, end.*liquid, temperature - m_last, scale);
            state.*vapour = levelOff(inside.*vapour, end.*vapour, temperature - m_last, scale);
        };
        Coexistence state{extrapolatePressure(m_last - slopeSpan, inside.pressure, m_last, end.pressure, temperature)};
        continued(&Coexistence::liquidEnergy, &Coexistence::vapourEnergy, state);
        continued(&Coexistence::liquidVolume, &Coexistence::vapourVolume, state);
        return fit(temperature, state, m_fluid.diluteGas(temperature));
    }

    const PureFluid& m_fluid;
    double m_gasConstant;
    double m_first;
    double m_last;
    Row m_firstRow;
    Row m_afterFirstRow;
    Coexistence m_beforeLastState;
    Coexistence m_lastState;
};

} // namespace

FluidTable::FluidTable(const PureFluid& fluid) : m_gasConstant(gasConstant / fluid.constants().molarMass)
{
    const RowSource source(fluid);
    m_rows.reserve(GridPoint::nodeCount);
    for (int node = 0; node < GridPoint::nodeCount - 1; ++node) {
        m_rows.push_back(source.at(GridPoint::temperatureOf(node)));
    }
    // The last interval is extrapolated without end, so only what rises for ever may change in it.
    const Row next = source.at(GridPoint::temperatureOf(GridPoint::nodeCount - 1));
    Row last = m_rows.back();
    last.pressure = next.pressure;
    last.liquidEnergy = next.liquidEnergy;
    last.h0 = next.h0;
    m_rows.push_back(last);
    indexPressures();
}

void FluidTable::indexPressures()
{
    std::uint16_t node = 0;
    for (std::uint64_t index = bucket(lowestIndexedPressure); index <= bucket(highestPressure); ++index) {
        const auto start = std::bit_cast<double>(index << bucketShift);
        while (node < GridPoint::nodeCount - 2 && m_rows[node + 1].pressure <= start) {
            ++node;
        }
        m_nodeBelow.push_back(node);
    }
}

} // namespace enthalpia::thermo
