#pragma once

#include "simcore/thermo/pure_fluid.h"
#include "simcore/thermo/roots.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace enthalpia::thermo {

/// Every answer keeps within these limits, and pressures beyond them count as the limit.
constexpr double lowestTemperature = 16.0;    ///< K
constexpr double highestTemperature = 6000.0; ///< K
constexpr double lowestPressure = 1e-3;       ///< Pa
constexpr double highestPressure = 1e8;       ///< Pa

inline double boundedTemperature(double temperature)
{
    return bounded(temperature, lowestTemperature, highestTemperature);
}

inline double boundedPressure(double pressure)
{
    return bounded(pressure, lowestPressure, highestPressure);
}

/// A bounded temperature's place on the grid that all tables share. The last interval has no upper end.
struct GridPoint {
    static constexpr int nodeCount = 4096;
    static constexpr double spacing = 0.25; ///< K

    static double temperatureOf(int index) { return lowestTemperature + spacing * index; }

    explicit GridPoint(double kelvin)
        : temperature(kelvin), node(std::min(static_cast<int>((kelvin - lowestTemperature) / spacing), nodeCount - 2)),
          offset(kelvin - temperatureOf(node))
    {
    }

    /// Whether every table is one straight line from here to `other`.
    bool sharesInterval(double other) const
    {
        const double distance = other - temperatureOf(node);
        return distance >= 0.0 && (distance <= spacing || node == nodeCount - 2);
    }

    void moveWithinInterval(double kelvin)
    {
        temperature = kelvin;
        offset = kelvin - temperatureOf(node);
    }

    Tangent between(double atNode, double atNextNode) const
    {
        const double slope = (atNextNode - atNode) / spacing;
        return {atNode + slope * offset, slope};
    }

    double temperature;
    int node;
    double offset; ///< K above the node
};

/// A pure fluid per kilogram, piecewise linear in temperature and continued beyond its data. Slopes are by temperature.
///
///     liquid   v = v(T)                     h = u(T) + p·v(T)
///     vapour   v = RT/p + B(T) + C(T)·p²    h = h₀(T) + D₁(T)·p + D₃(T)·p³     for p up to saturation
///
/// Below the melting point the liquid is supercooled, and the saturation pressure is that over the solid.
/// B and D₁ are the dilute gas's; C and D₃ make the vapour exact at saturation. They stand for all higher terms of
/// the virial series, which is why they skip a power: that more than halves the worst error when superheated.
class FluidTable {
public:
    struct Row {
        double pressure = 0.0;
        double liquidEnergy = 0.0;
        double liquidVolume = 0.0;
        double h0 = 0.0;
        double d1 = 0.0;
        double d3 = 0.0;
        double b = 0.0;
        double c = 0.0;
    };

    FluidTable() = default;
    explicit FluidTable(const PureFluid& fluid);

    Tangent saturationPressure(const GridPoint& at) const { return column(at, &Row::pressure); }

    /// The exact inverse of saturationPressure.
    double saturationTemperature(double pressure) const
    {
        pressure = bounded(pressure, lowestIndexedPressure, highestPressure);
        int node = m_nodeBelow[bucket(pressure) - bucket(lowestIndexedPressure)];
        while (node < GridPoint::nodeCount - 2 && m_rows[node + 1].pressure <= pressure) {
            ++node;
        }
        const double below = m_rows[node].pressure;
        const double share = (pressure - below) / (m_rows[node + 1].pressure - below);
        return boundedTemperature(GridPoint::temperatureOf(node) + GridPoint::spacing * share);
    }

    double liquidVolume(const GridPoint& at) const { return column(at, &Row::liquidVolume).value; }

    Tangent liquidEnthalpy(const GridPoint& at, double pressure) const
    {
        const auto enthalpy = [=](const Row& row) { return row.liquidEnergy + pressure * row.liquidVolume; };
        return at.between(enthalpy(m_rows[at.node]), enthalpy(m_rows[at.node + 1]));
    }

    Tangent vapourEnthalpy(const GridPoint& at, double pressure) const
    {
        const auto enthalpy = [=](const Row& row) {
            return row.h0 + pressure * (row.d1 + pressure * pressure * row.d3);
        };
        return at.between(enthalpy(m_rows[at.node]), enthalpy(m_rows[at.node + 1]));
    }

    /// ∂h/∂p at constant temperature.
    double vapourThrottling(const GridPoint& at, double pressure) const
    {
        return column(at, &Row::d1).value + 3.0 * pressure * pressure * column(at, &Row::d3).value;
    }

    /// p·v, which stays finite as the pressure vanishes.
    double vapourFlowWork(const GridPoint& at, double pressure) const
    {
        const double excessVolume = column(at, &Row::b).value + pressure * pressure * column(at, &Row::c).value;
        return m_gasConstant * at.temperature + pressure * excessVolume;
    }

private:
    static constexpr double lowestIndexedPressure = 0x1p-100;

    /// A double's leading bits are a cheap logarithm: 64 buckets for each power of two.
    static constexpr int bucketShift = 46;
    static constexpr std::uint64_t bucket(double pressure)
    {
        return std::bit_cast<std::uint64_t>(pressure) >> bucketShift;
    }

    Tangent column(const GridPoint& at, double Row::* member) const
    {
        return at.between(m_rows[at.node].*member, m_rows[at.node + 1].*member);
    }

    void indexPressures();

    double m_gasConstant = 0.0; ///< J/(kg·K)
    std::vector<Row> m_rows;
    std::vector<std::uint16_t> m_nodeBelow; ///< For each bucket, the last node whose pressure is not above its start.
};

} // namespace enthalpia::thermo
