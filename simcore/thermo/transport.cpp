#include "simcore/thermo/phases.h"
#include "simcore/thermo/substances.h"
#include "simcore/thermo/tabulated_fluid.h"

namespace enthalpia::thermo {
namespace {

/// Sutherland's law, from the value at 0 °C.
double sutherland(double temperature, double atZeroCelsius, double constant)
{
    const double ratio = temperature / zeroCelsius;
    return atZeroCelsius * ratio * std::sqrt(ratio) * (zeroCelsius + constant) / (temperature + constant);
}

/// One phase of one substance at every kelvin, constant beyond the ends.
class TransportCurve {
public:
    TransportCurve() = default;

    template <typename Source>
    TransportCurve(double first, double last, const Source& source) : m_first(first), m_span(std::floor(last - first))
    {
        for (int node = 0; node <= m_span; ++node) {
            m_nodes.push_back(source(first + node));
        }
        m_nodes.push_back(m_nodes.back());
    }

    Transport at(double temperature) const
    {
        const double position = bounded(temperature - m_first, 0.0, m_span);
        const int node = static_cast<int>(position);
        const double share = position - node;
        const Transport& below = m_nodes[node];
        const Transport& above = m_nodes[node + 1];
        return {below.viscosity + share * (above.viscosity - below.viscosity),
                below.conductivity + share * (above.conductivity - below.conductivity)};
    }

private:
    double m_first = 0.0;
    double m_span = 0.0;
    std::vector<Transport> m_nodes;
};

struct Curves {
    Curves()
    {
        constexpr double coldestAir = 50.0;
        constexpr double hottestGas = 1000.0;
        /// The liquid's conductivity has a spike at the critical point, which must not be held beyond it.
        constexpr double hottestLiquid = 0.97;
        gas[Air] = TransportCurve(coldestAir, hottestGas, [](double temperature) {
            return Transport{sutherland(temperature, 1.716e-5, 110.4), sutherland(temperature, 0.0241, 194.0)};
        });
        gasWeight[Air] = 1.0 / std::sqrt(airMolarMass);
        for (std::size_t i = Water; i < substanceCount; ++i) {
            const PureFluid& fluid = pureFluid(static_cast<Substance>(i));
            const FluidConstants constants = fluid.constants();
            liquid[i] =
                TransportCurve(constants.lowestTemperature,
                               std::min(constants.highestTemperature, hottestLiquid * constants.criticalTemperature),
                               [&](double temperature) { return fluid.saturation(temperature).liquid.transport; });
            gas[i] = TransportCurve(constants.lowestTemperature, hottestGas,
                                    [&](double temperature) { return fluid.diluteGas(temperature).transport; });
            gasWeight[i] = 1.0 / std::sqrt(constants.molarMass);
        }
    }

    std::array<TransportCurve, substanceCount> liquid;
    std::array<TransportCurve, substanceCount> gas;
    PerSubstance gasWeight{}; ///< Per kilogram. Herning and Zipperer weigh each mole by the root of its mass.
};

const Curves& curves()
{
    static const Curves all;
    return all;
}

struct Average {
    void add(const Transport& part, double weight)
    {
        sum.viscosity += weight * part.viscosity;
        sum.conductivity += weight * part.conductivity;
        weights += weight;
    }

    bool isEmpty() const { return weights < 1e-250; }
    Transport result() const { return {sum.viscosity / weights, sum.conductivity / weights}; }

    Transport sum;
    double weights = 0.0;
};

/// A spirit is up to three times as viscous as its parts, the more so the colder it is, and conducts less than their
/// mean. The first rule follows Melinder's tables within 25 %; the second is Filippov's. `w` is ethanol's mass share.
Transport spiritTransport(const Transport& water, const Transport& ethanol, double w)
{
    const double mixed = w * (1.0 - w);
    const double thickening = 1.0 + 8.2e3 * water.viscosity * mixed * (1.0 - 0.4 * w);
    const double conductivityGap = water.conductivity - ethanol.conductivity;
    return {(water.viscosity + w * (ethanol.viscosity - water.viscosity)) * thickening,
            water.conductivity - (w + 0.72 * mixed) * conductivityGap};
}

} // namespace

Transport liquidTransport(const Matter& liquid, double temperature)
{
    const auto& pure = curves().liquid;
    const PerSubstance& masses = liquid.mass;
    const bool hasSolution = masses[Water] > 0.0 && masses[Ethanol] > 0.0;
    Average average;
    if (hasSolution) {
        const double both = masses[Water] + masses[Ethanol];
        average.add(spiritTransport(pure[Water].at(temperature), pure[Ethanol].at(temperature), masses[Ethanol] / both),
                    both);
    }
    for (std::size_t i = hasSolution ? R134a : Water; i < substanceCount; ++i) {
        if (masses[i] > 0.0) {
            average.add(pure[i].at(temperature), masses[i]);
        }
    }
    return average.isEmpty() ? pure[Water].at(temperature) : average.result();
}

Transport gasTransport(const Matter& gas, double temperature)
{
    const Curves& all = curves();
    Average average;
    for (std::size_t i = 0; i < substanceCount; ++i) {
        if (gas.mass[i] > 0.0) {
            average.add(all.gas[i].at(temperature), gas.mass[i] * all.gasWeight[i]);
        }
    }
    return average.isEmpty() ? all.gas[Air].at(temperature) : average.result();
}

} // namespace enthalpia::thermo
