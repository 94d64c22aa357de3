#include "simcore/thermo/phases.h"

#include "simcore/thermo/freezing.h"

namespace enthalpia::thermo {
namespace {

Tangent gasEnthalpy(const PerSubstance& masses, const GridPoint& at, double pressure)
{
    const Substances& tables = substances();
    return tables.gasEnthalpy(masses, at, tables.limitedPartialPressures(masses, at, boundedPressure(pressure)));
}

/// The temperature at which a pressure that rises about exponentially with it reaches `target`.
template <typename Pressure>
double temperatureAtPressure(const Pressure& pressureAt, double target, double guess)
{
    const auto step = [&](double temperature) {
        const Tangent reached = pressureAt(GridPoint(temperature));
        return newtonStep(temperature, {std::log(reached.value / target), reached.slope / reached.value}, 1e-7);
    };
    return findRoot(step, lowestTemperature, highestTemperature, guess);
}

double solutionDewPoint(double ethanolPressure, double waterPressure)
{
    const Substances& tables = substances();
    const double total = ethanolPressure + waterPressure;
    double x = ethanolPressure / total;
    const auto dewPressure = [&](const GridPoint& at) {
        const Tangent ethanol = tables.fluid(Ethanol).saturationPressure(at);
        const Tangent water = tables.fluid(Water).saturationPressure(at);
        const auto over = [&](double tried) {
            return PartialPressures(tables.solution(), tried, ethanol.value, water.value);
        };
        const auto step = [&](double tried) {
            const Tangent y = over(tried).vapourFraction();
            return newtonStep(tried, {y.value - ethanolPressure / total, y.slope}, 1e-9);
        };
        x = findRoot(step, 0.0, 1.0, x);
        const double pressure = over(x).total();
        return Tangent{pressure,
                       pressure * (x * ethanol.slope / ethanol.value + (1.0 - x) * water.slope / water.value)};
    };
    return temperatureAtPressure(dewPressure, total, tables.fluid(Water).saturationTemperature(total));
}

PhaseState partlyFrozen(const PerSubstance& masses, const Freezing& found, double pressure)
{
    const Substances& tables = substances();
    const GridPoint at(found.temperature);
    PhaseState state{.temperature = found.temperature, .solid = {found.frozen}};
    PerSubstance liquid = masses;
    for (std::size_t i = Water; i < substanceCount; ++i) {
        if (const double frozen = found.frozen[i]; frozen > 0.0) {
            liquid[i] -= frozen;
            state.solid.energy += frozen * solidEnthalpy(tables, i, at.temperature, pressure);
            state.solidVolume += frozen / tables.solid(i).density;
            state.heatCapacity += frozen * tables.solid(i).heatCapacity;
        }
    }
    state.volume = state.solidVolume + tables.liquidVolume(liquid, at);
    state.heatCapacity += tables.liquidEnthalpy(liquid, at, pressure).slope;
    return state;
}

} // namespace

PhaseState liquidState(const Matter& liquid, double pressure, double guess)
{
    const Substances& tables = substances();
    const PerSubstance& masses = liquid.mass; // The mixing rules pass over masses that are not positive.
    pressure = boundedPressure(pressure);
    const auto enthalpy = [&](const GridPoint& at) { return tables.liquidEnthalpy(masses, at, pressure); };
    if (*std::max_element(masses.begin() + Water, masses.end()) <= 0.0) {
        return {boundedTemperature(guess)};
    }
    const auto [at, held] = solveTemperature(enthalpy, liquid.energy, {}, guess);
    if (at.temperature < tables.warmestMeltingPoint() && at.temperature < firstFreezingPoint(tables, masses)) {
        return partlyFrozen(masses, freezingWith(tables, masses, liquid.energy, pressure, {0.0, guess}), pressure);
    }
    return {at.temperature, tables.liquidVolume(masses, at), held.slope};
}

double gasHeatCapacity(const Matter& gas, double temperature, double pressure)
{
    return gasEnthalpy(positiveMasses(gas), GridPoint(boundedTemperature(temperature)), pressure).slope;
}

Parcel liquidAt(const Matter& amounts, double temperature, double pressure)
{
    const Substances& tables = substances();
    const GridPoint at(boundedTemperature(temperature));
    pressure = boundedPressure(pressure);
    const Freezing found = freezingAt(tables, amounts.mass, at.temperature, pressure);
    const Matter liquid{amounts.mass, tables.liquidEnthalpy(amounts.mass, at, pressure).value - found.released,
                        amounts.dye};
    const double frozen = Substances::sum(found.frozen);
    const double volume =
        frozen > 0.0 ? partlyFrozen(amounts.mass, found, pressure).volume : tables.liquidVolume(amounts.mass, at);
    return {liquid, liquid, volume, volume, at.temperature, frozen};
}

double freezingPoint(const Matter& liquid)
{
    return firstFreezingPoint(substances(), liquid.mass);
}

Parcel gasAt(const Matter& amounts, double temperature, double pressure)
{
    const Substances& tables = substances();
    const GridPoint at(boundedTemperature(temperature));
    const PerSubstance masses = positiveMasses(amounts);
    pressure = boundedPressure(pressure);
    const PerSubstance partial = tables.limitedPartialPressures(masses, at, pressure);
    const Matter gas{amounts.mass, tables.gasEnthalpy(masses, at, partial).value};
    return {gas, {}, tables.gasFlowWork(masses, at, partial) / pressure, 0.0, at.temperature};
}

Parcel humidAir(double temperature, double pressure, double humidity)
{
    const Substances& tables = substances();
    const double saturated = tables.fluid(Water).saturationPressure(GridPoint(boundedTemperature(temperature))).value;
    const double waterFraction = bounded(humidity * saturated / pressure, 0.0, 1.0);
    Matter mole;
    mole.mass[Air] = (1.0 - waterFraction) * tables.molarMass(Air);
    mole.mass[Water] = waterFraction * tables.molarMass(Water);
    const Parcel air = gasAt(mole, temperature, pressure);
    return air.part(1.0 / air.volume);
}

double bubblePressure(const Matter& liquid, double temperature)
{
    return Substances::sum(substances().vapourPressures(liquid.mass, GridPoint(boundedTemperature(temperature))));
}

BubblePoint bubblePoint(const Matter& liquid, double pressure)
{
    const Substances& tables = substances();
    pressure = boundedPressure(pressure);
    // Each partial pressure is a fixed share of the pure fluid's.
    const GridPoint reference(zeroCelsius);
    PerSubstance activity = tables.vapourPressures(liquid.mass, reference);
    const auto strongest = static_cast<std::size_t>(std::ranges::max_element(activity) - activity.begin());
    if (strongest == Air) {
        return {};
    }
    for (std::size_t i = Water; i < substanceCount; ++i) {
        activity[i] = activity[i] > 0.0 ? activity[i] / tables.fluid(i).saturationPressure(reference).value : 0.0;
    }
    const auto total = [&](const GridPoint& at) {
        Tangent sum;
        for (std::size_t i = Water; i < substanceCount; ++i) {
            if (activity[i] > 0.0) {
                sum.add(tables.fluid(i).saturationPressure(at), activity[i]);
            }
        }
        return sum;
    };
    const GridPoint at(temperatureAtPressure(total, pressure, tables.fluid(strongest).saturationTemperature(pressure)));
    Matter vapour{tables.vapourPressures(liquid.mass, at)};
    for (std::size_t i = Water; i < substanceCount; ++i) {
        vapour.mass[i] *= tables.molarMass(i);
    }
    vapour = vapour * (1.0 / vapour.totalMass());
    vapour.energy = gasEnthalpy(vapour.mass, at, pressure).value;
    return {at.temperature, vapour};
}

double dewPoint(const Matter& gas, double pressure)
{
    const Substances& tables = substances();
    const PerSubstance partial = tables.partialPressures(positiveMasses(gas), boundedPressure(pressure));
    const bool hasSolution = partial[Water] > 0.0 && partial[Ethanol] > 0.0;
    double warmest = hasSolution ? solutionDewPoint(partial[Ethanol], partial[Water]) : 0.0;
    for (std::size_t i = hasSolution ? R134a : Water; i < substanceCount; ++i) {
        if (partial[i] > 0.0) {
            warmest = std::max(warmest, tables.fluid(i).saturationTemperature(partial[i]));
        }
    }
    return warmest;
}

// At constant entropy dH = V dp, whatever the phases do. Runge–Kutta integrates that over ln p, in steps of a fixed
// length and a remainder, so that the work is continuous in both pressures.
double isentropicWork(const Parcel& parcel, double from, double to)
{
    constexpr double longestStep = 1.25;
    double pressure = boundedPressure(from);
    Parcel state = parcel;
    double work = 0.0;
    const auto flowWork = [&](double at, double added) {
        state.matter.energy = parcel.matter.energy + work + added;
        flash(state, at);
        return at * state.volume;
    };
    for (double remaining = std::log(boundedPressure(to) / pressure); remaining != 0.0;) {
        const double step = std::clamp(remaining, -longestStep, longestStep);
        const double halfRatio = std::exp(0.5 * step);
        const double middle = pressure * halfRatio;
        const double k1 = step * flowWork(pressure, 0.0);
        const double k2 = step * flowWork(middle, 0.5 * k1);
        const double k3 = step * flowWork(middle, 0.5 * k2);
        pressure = middle * halfRatio;
        const double k4 = step * flowWork(pressure, k3);
        work += (k1 + 2.0 * (k2 + k3) + k4) / 6.0;
        remaining -= step;
    }
    return work;
}

} // namespace enthalpia::thermo
