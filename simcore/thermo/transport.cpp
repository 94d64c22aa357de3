#include "simcore/thermo/phases.h"
#include "simcore/thermo/substances.h"

namespace enthalpia::thermo {
namespace {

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
    const Substances& tables = substances();
    const auto pure = [&](std::size_t fluid) { return tables.transport(fluid).liquid.at(temperature); };
    const PerSubstance& masses = liquid.mass;
    const bool hasSolution = masses[Water] > 0.0 && masses[Ethanol] > 0.0;
    Average average;
    if (hasSolution) {
        const double both = masses[Water] + masses[Ethanol];
        average.add(spiritTransport(pure(Water), pure(Ethanol), masses[Ethanol] / both), both);
    }
    for (std::size_t i = hasSolution ? R134a : Water; i < substanceCount; ++i) {
        if (masses[i] > 0.0) {
            average.add(pure(i), masses[i]);
        }
    }
    return average.isEmpty() ? pure(Water) : average.result();
}

Transport gasTransport(const Matter& gas, double temperature)
{
    const Substances& tables = substances();
    Average average;
    for (std::size_t i = 0; i < substanceCount; ++i) {
        if (gas.mass[i] > 0.0) {
            average.add(tables.transport(i).gas.at(temperature), gas.mass[i] * tables.transport(i).gasWeight);
        }
    }
    return average.isEmpty() ? tables.transport(Air).gas.at(temperature) : average.result();
}

double solidConductivity(const Matter& solid)
{
    Average average;
    for (std::size_t i = Water; i < substanceCount; ++i) {
        average.add({0.0, substances().solid(i).conductivity}, std::max(solid.mass[i], 0.0));
    }
    return average.isEmpty() ? substances().solid(Water).conductivity : average.result().conductivity;
}

} // namespace enthalpia::thermo
