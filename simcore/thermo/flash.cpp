#include "simcore/thermo/flash.h"

#include "simcore/thermo/freezing.h"
#include "simcore/thermo/split.h"

namespace enthalpia::thermo {
namespace {

constexpr double leastMass = 1e-200; ///< kg; a parcel with less is empty
/// A smaller share of the mass cannot change a result, so it need not keep a parcel from a fast path.
constexpr double negligibleShare = 1e-24;
/// J/K per kg. With a stronger sink, the rounding of the temperature would show in the heat.
constexpr double stiffSink = 1e7;

/// A parcel's substances, without the negligible ones.
struct Contents {
    explicit Contents(const Matter& matter) : masses(positiveMasses(matter)), total(Substances::sum(masses))
    {
        for (std::size_t i = 0; i < substanceCount; ++i) {
            if (masses[i] > negligibleShare * total) {
                ++count;
                last = i;
            } else {
                masses[i] = 0.0;
            }
        }
    }

    PerSubstance masses;
    double total;
    int count = 0;
    std::size_t last = Air;
};

/// One flash. Each way of solving it fills in the parcel, all but its matter, and returns its enthalpy.
struct Flash {
    Parcel& parcel;
    const Contents& contents;
    double pressure;
    HeatSink sink;
    const Substances& tables = substances();

    double allGas(double temperature, double flowWork, double enthalpy) const
    {
        parcel.temperature = temperature;
        parcel.liquid = {};
        parcel.liquidVolume = 0.0;
        parcel.volume = flowWork / pressure;
        return enthalpy;
    }

    double allLiquid(double temperature, double volume, double enthalpy) const
    {
        parcel.temperature = temperature;
        parcel.liquid = parcel.matter;
        parcel.liquid.mass[Air] = 0.0;
        parcel.liquidVolume = volume;
        parcel.volume = volume;
        return enthalpy;
    }

    double empty() const
    {
        const bool hasSink = sink.conductance > 0.0;
        const double temperature =
            hasSink ? sink.temperature + parcel.matter.energy / sink.conductance : parcel.temperature;
        return allGas(boundedTemperature(temperature), 0.0, 0.0);
    }

    double air() const
    {
        const double capacity = contents.total * airHeatCapacity;
        const double energy = parcel.matter.energy + sink.conductance * (sink.temperature - zeroCelsius);
        const double temperature = boundedTemperature(zeroCelsius + energy / (capacity + sink.conductance));
        return allGas(temperature, contents.total * airGasConstant * temperature,
                      capacity * (temperature - zeroCelsius));
    }

    double pure() const
    {
        const FluidTable& fluid = tables.fluid(contents.last);
        const double mass = contents.total;
        const auto liquid = [&](const GridPoint& at) { return fluid.liquidEnthalpy(at, pressure) * mass; };
        const auto vapour = [&](const GridPoint& at) { return fluid.vapourEnthalpy(at, pressure) * mass; };
        const double energy = parcel.matter.energy;

        const GridPoint boiling(fluid.saturationTemperature(pressure));
        const double enthalpy = energy - sink.conductance * (boiling.temperature - sink.temperature);
        const double asLiquid = liquid(boiling).value;
        if (enthalpy <= asLiquid) {
            const auto [at, held] =
                solveTemperature(liquid, energy, sink, parcel.temperature, lowestTemperature, boiling.temperature);
            return allLiquid(at.temperature, mass * fluid.liquidVolume(at), held.value);
        }
        const double asVapour = vapour(boiling).value;
        if (enthalpy >= asVapour) {
            const auto [at, held] = solveTemperature(vapour, energy, sink, parcel.temperature, boiling.temperature);
            return allGas(at.temperature, mass * fluid.vapourFlowWork(at, pressure), held.value);
        }
        const double quality = (enthalpy - asLiquid) / (asVapour - asLiquid);
        parcel.temperature = boiling.temperature;
        parcel.liquid = parcel.matter * (1.0 - quality);
        parcel.liquid.mass[Air] = 0.0;
        parcel.liquid.energy = (1.0 - quality) * asLiquid;
        parcel.liquidVolume = (1.0 - quality) * mass * fluid.liquidVolume(boiling);
        parcel.volume = parcel.liquidVolume + quality * (mass * fluid.vapourFlowWork(boiling, pressure) / pressure);
        return enthalpy;
    }

    /// Whether a gas surely has no dew. Activity coefficients above 1 only make the solution condense later.
    bool isDry(const PerSubstance& partial, const GridPoint& at) const
    {
        PerSubstance saturation{};
        for (std::size_t i = Water; i < substanceCount; ++i) {
            if (partial[i] > 0.0) {
                saturation[i] = partial[i] / tables.fluid(i).saturationPressure(at).value;
            }
        }
        saturation[Water] += saturation[Ethanol];
        return std::ranges::max(saturation) <= 1.0;
    }

    /// A parcel mostly stays in the one phase that it had, which is quick to try.
    double mixture() const
    {
        const PerSubstance& masses = contents.masses;
        const double energy = parcel.matter.energy;
        if (parcel.liquidVolume <= 0.0) {
            const PerSubstance partial = tables.partialPressures(masses, pressure);
            const auto gas = [&](const GridPoint& at) { return tables.gasEnthalpy(masses, at, partial); };
            const auto [at, held] = solveTemperature(gas, energy, sink, parcel.temperature);
            if (at.temperature < highestTemperature && isDry(partial, at)) {
                return allGas(at.temperature, tables.gasFlowWork(masses, at, partial), held.value);
            }
        } else if (masses[Air] == 0.0 && parcel.gasVolume() <= 0.0) {
            const auto liquid = [&](const GridPoint& at) { return tables.liquidEnthalpy(masses, at, pressure); };
            const auto [at, held] = solveTemperature(liquid, energy, sink, parcel.temperature);
            if (Substances::sum(tables.vapourPressures(masses, at)) <= pressure) {
                return allLiquid(at.temperature, tables.liquidVolume(masses, at), held.value);
            }
        }
        return settle(Split(tables, masses).atEnthalpy(energy, pressure, sink, parcel));
    }

    double settle(const Phases& phases) const
    {
        const GridPoint at(phases.temperature);
        const double liquidEnthalpy = tables.liquidEnthalpy(phases.liquid, at, pressure).value;
        const double liquidVolume = tables.liquidVolume(phases.liquid, at);
        if (Substances::sum(phases.gas) <= 0.0) {
            return allLiquid(at.temperature, liquidVolume, liquidEnthalpy);
        }
        const PerSubstance partial = tables.limitedPartialPressures(phases.gas, at, pressure);
        parcel.temperature = at.temperature;
        parcel.liquid = {phases.liquid, liquidEnthalpy};
        parcel.liquidVolume = liquidVolume;
        parcel.volume = liquidVolume + tables.gasFlowWork(phases.gas, at, partial) / pressure;
        return liquidEnthalpy + tables.gasEnthalpy(phases.gas, at, partial).value;
    }

    double solve() const
    {
        if (contents.total < leastMass) {
            return empty();
        }
        if (contents.count > 1) {
            return mixture();
        }
        return contents.last == Air ? air() : pure();
    }

    bool isSupercooled() const
    {
        return parcel.liquidVolume > 0.0 && parcel.temperature < tables.warmestMeltingPoint() &&
               parcel.temperature < firstFreezingPoint(tables, parcel.liquid.mass);
    }

    // The heat of freezing is added to the supercooled parcel, until it is just what the solid in it has released.
    double freeze() const
    {
        constexpr double mostHeat = 1e8;   // J/kg
        constexpr double tolerance = 1e-6; // J/kg
        const double energy = parcel.matter.energy;
        double enthalpy = 0.0;
        double tried = NAN;
        double lastResidual = 0.0;
        Freezing found;
        const auto step = [&](double released) {
            parcel.matter.energy = energy + released;
            enthalpy = solve() - released;
            const PerSubstance liquid = positiveMasses(parcel.liquid);
            const GridPoint at(parcel.temperature);
            parcel.liquid.energy = tables.liquidEnthalpy(liquid, at, pressure).value - released;
            const double gasCapacity = airHeatCapacity * std::max(contents.total - Substances::sum(liquid), 0.0);
            found = freezingWith(tables, liquid, parcel.liquid.energy, pressure,
                                 {sink.conductance + gasCapacity, at.temperature});
            const double residual = released - found.released;
            const double slope = std::isnan(tried) ? 1.0 : (residual - lastResidual) / (released - tried);
            tried = released;
            lastResidual = residual;
            const bool converged = std::abs(residual) <= tolerance * contents.total;
            return RootStep{residual, converged ? released : released - residual / slope, converged};
        };
        findRoot(step, -mostHeat * contents.total, mostHeat * contents.total, 0.0);
        parcel.matter.energy = energy;
        const bool sublimes = contents.count == 1 && parcel.gasVolume() > 0.0; // Then it is exact already.
        parcel.temperature = sublimes ? parcel.temperature : found.temperature;
        parcel.frozenMass = Substances::sum(found.frozen);
        return enthalpy;
    }
};

/// Without gas, all the energy is the liquid's, to the last bit. The dye always is.
void setEnergy(Parcel& parcel, double energy)
{
    parcel.matter.energy = energy;
    parcel.liquid.dye = parcel.matter.dye;
    if (parcel.liquidVolume > 0.0 && parcel.volume == parcel.liquidVolume) {
        parcel.liquid.energy = energy;
    }
}

Parcel parcelOf(const Matter& amounts, const Contents& contents, const Phases& phases, double pressure)
{
    Parcel parcel{amounts};
    pressure = boundedPressure(pressure);
    const double supercooled = Flash{parcel, contents, pressure, {}}.settle(phases);
    const Freezing solid = freezingAt(substances(), phases.liquid, phases.temperature, pressure);
    parcel.liquid.energy -= solid.released;
    parcel.frozenMass = Substances::sum(solid.frozen);
    setEnergy(parcel, supercooled - solid.released);
    return parcel;
}

} // namespace

double flash(Parcel& parcel, double pressure, HeatSink sink)
{
    const Contents contents(parcel.matter);
    sink.conductance = std::max(sink.conductance, 0.0);
    const Flash solver{parcel, contents, boundedPressure(pressure), sink};
    double enthalpy = solver.solve();
    parcel.frozenMass = 0.0;
    if (solver.isSupercooled()) {
        enthalpy = solver.freeze();
    }
    const double before = parcel.matter.energy;
    if (sink.conductance > stiffSink * contents.total) {
        setEnergy(parcel, enthalpy);
        return before - enthalpy;
    }
    const double heat = sink.conductance * (parcel.temperature - sink.temperature);
    setEnergy(parcel, before - heat);
    return heat;
}

Parcel equilibriumAt(const Matter& amounts, double temperature, double pressure)
{
    const Contents contents(amounts);
    Phases phases{boundedTemperature(temperature)};
    if (contents.total >= leastMass) {
        phases = Split(substances(), contents.masses).atTemperature(phases.temperature, boundedPressure(pressure));
    }
    return parcelOf(amounts, contents, phases, pressure);
}

Enclosed equilibriumIn(const Matter& amounts, double temperature, double volume)
{
    const Contents contents(amounts);
    if (contents.total < leastMass) {
        return {equilibriumAt(amounts, temperature, 0.0), 0.0};
    }
    Split split(substances(), contents.masses);
    const auto inRoom = [&](double logRoom) {
        const auto [phases, pressure] = split.inRoom(boundedTemperature(temperature), std::exp(logRoom));
        return Enclosed{parcelOf(amounts, contents, phases, pressure), boundedPressure(pressure)};
    };
    const auto step = [&](double logRoom) { return RootStep{inRoom(logRoom).parcel.volume - volume}; };
    return inRoom(findRoot(step, std::log(negligibleShare / highestPressure), -std::log(lowestPressure), 0.0));
}

} // namespace enthalpia::thermo
