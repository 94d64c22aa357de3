#include "simcore/thermo/split.h"

namespace enthalpia::thermo {
namespace {

// A Newton step this small is still taken, and leaves an error of about its square.
constexpr double temperatureTolerance = 1e-5; ///< K
constexpr double roomTolerance = 1e-6;        ///< relative
constexpr double fractionTolerance = 1e-7;
constexpr double rounding = 1e-13;

} // namespace

Split::Split(const Substances& substances, const PerSubstance& masses)
    : m_substances(substances), m_masses(masses), m_fractions(substances.moles(masses)),
      m_perMole(1.0 / Substances::sum(m_fractions)), m_hasSolution(masses[Water] > 0.0 && masses[Ethanol] > 0.0)
{
    for (double& fraction : m_fractions) {
        fraction *= m_perMole;
    }
    if (m_hasSolution) {
        m_dissolved.value = m_fractions[Ethanol] / (m_fractions[Ethanol] + m_fractions[Water]);
    }
}

inline void Split::addWet(Balance& sum, std::size_t fluid, const GridPoint& at, double room,
                          const Plane& pressure) const
{
    const FluidTable& table = m_substances.fluid(fluid);
    const double molarMass = m_substances.molarMass(fluid);
    const Tangent liquid = table.liquidEnthalpy(at, m_pressure);
    const Tangent vapour = table.vapourEnthalpy(at, pressure.value);
    const double mass = molarMass * m_fractions[fluid];
    const double gas = molarMass * room * pressure.value;
    const double latent = vapour.value - liquid.value;
    const double byPressure = molarMass * room * latent + gas * table.vapourThrottling(at, pressure.value);
    sum.enthalpy.value += mass * liquid.value + gas * latent;
    sum.enthalpy.byTemperature +=
        (mass - gas) * liquid.slope + gas * vapour.slope + byPressure * pressure.byTemperature;
    sum.enthalpy.byRoom += molarMass * pressure.value * latent + byPressure * pressure.byRoom;
    sum.wetPressure.value += pressure.value;
    sum.wetPressure.byTemperature += pressure.byTemperature;
    sum.wetPressure.byRoom += pressure.byRoom;
}

inline void Split::addDry(Balance& sum, std::size_t fluid, const GridPoint& at, double room) const
{
    const FluidTable& table = m_substances.fluid(fluid);
    const double mass = m_substances.molarMass(fluid) * m_fractions[fluid];
    const double perRoom = 1.0 / room;
    const double pressure = m_fractions[fluid] * perRoom;
    const Tangent vapour = table.vapourEnthalpy(at, pressure);
    sum.enthalpy.value += mass * vapour.value;
    sum.enthalpy.byTemperature += mass * vapour.slope;
    sum.enthalpy.byRoom -= mass * table.vapourThrottling(at, pressure) * pressure * perRoom;
    sum.dryMoles += m_fractions[fluid];
}

inline double Split::dissolvedFraction(double temperature, double room) const
{
    const double change =
        m_dissolved.byTemperature * (temperature - m_lastTemperature) + m_dissolved.byRoom * (room - m_lastRoom);
    return bounded(m_dissolved.value + change, 0.0, 1.0);
}

// The liquid's mole fraction x must account for the ethanol: liquid·x + room·p_ethanol(x) = ethanol. Where the room
// would take more than there is, x is that of the first dew instead, which keeps the residual rising in x.
void Split::addSolution(Balance& sum, const GridPoint& at, double room)
{
    const Tangent pureEthanol = m_substances.fluid(Ethanol).saturationPressure(at);
    const Tangent pureWater = m_substances.fluid(Water).saturationPressure(at);
    const double ethanol = m_fractions[Ethanol];
    const double both = ethanol + m_fractions[Water];

    double x = dissolvedFraction(at.temperature, room);
    PartialPressures over(m_substances.solution(), x, pureEthanol.value, pureWater.value);
    double perSlope = 0.0;
    const auto step = [&](double tried) {
        if (tried != x) {
            x = tried;
            over = PartialPressures(m_substances.solution(), x, pureEthanol.value, pureWater.value);
        }
        const double liquid = both - room * over.total();
        m_solutionIsWet = liquid > 0.0;
        if (!m_solutionIsWet) {
            const Tangent y = over.vapourFraction();
            return newtonStep(x, {both * y.value - ethanol, both * y.slope}, fractionTolerance);
        }
        const double residual = liquid * x + room * over.ethanol.value - ethanol;
        perSlope = 1.0 / (liquid + room * ((1.0 - x) * over.ethanol.slope - x * over.water.slope));
        return RootStep{residual, x - residual * perSlope, std::abs(residual * perSlope) <= fractionTolerance};
    };
    m_dissolved = {findRoot(step, 0.0, 1.0, x)};
    m_lastTemperature = at.temperature;
    m_lastRoom = room;
    if (!m_solutionIsWet) {
        addDry(sum, Water, at, room);
        addDry(sum, Ethanol, at, room);
        return;
    }

    const double ethanolRise = over.ethanolActivity * pureEthanol.slope;
    const double waterRise = over.waterActivity * pureWater.slope;
    m_dissolved.byTemperature = room * (x * waterRise - (1.0 - x) * ethanolRise) * perSlope;
    m_dissolved.byRoom = (x * over.water.value - (1.0 - x) * over.ethanol.value) * perSlope;
    const auto following = [&](Tangent partial, double rise) {
        return Plane{partial.value + partial.slope * (m_dissolved.value - x),
                     rise + partial.slope * m_dissolved.byTemperature, partial.slope * m_dissolved.byRoom};
    };
    addWet(sum, Water, at, room, following(over.water, waterRise));
    addWet(sum, Ethanol, at, room, following(over.ethanol, ethanolRise));
}

Split::Balance Split::balance(double temperature, double room)
{
    const GridPoint at(temperature);
    const Tangent air = airEnthalpy(temperature);
    const double airMass = airMolarMass * m_fractions[Air];
    Balance sum{{airMass * air.value, airMass * air.slope}, {}, m_fractions[Air]};
    if (m_hasSolution) {
        addSolution(sum, at, room);
    }
    for (std::size_t i = m_hasSolution ? R134a : Water; i < substanceCount; ++i) {
        if (m_fractions[i] > 0.0) {
            const Tangent saturated = m_substances.fluid(i).saturationPressure(at);
            if (room * saturated.value < m_fractions[i]) {
                addWet(sum, i, at, room, {saturated.value, saturated.slope});
            } else {
                addDry(sum, i, at, room);
            }
        }
    }
    return sum;
}

/// The enthalpy becomes the excess over the target.
inline Split::Balance Split::balance(double temperature, double room, const Target& target)
{
    Balance state = balance(temperature, room);
    state.enthalpy.value += target.sink.conductance * (temperature - target.sink.temperature) - target.enthalpy;
    state.enthalpy.byTemperature += target.sink.conductance;
    return state;
}

// Solves dryMoles/room + wetPressure = pressure with only the second term linearised. Keeping the pole makes a trace of
// air, or none, as easy as plenty: the same root gives a tiny bubble below the boiling point and boiling above it.
inline RootStep Split::roomStep(double room, double dryMoles, Tangent wetPressure) const
{
    const double excess = wetPressure.value - wetPressure.slope * room - m_pressure;
    const double root = std::sqrt(excess * excess - 4.0 * wetPressure.slope * dryMoles);
    double next = 1.0 / m_pressure;
    if (excess < 0.0) {
        next = std::min(next, 2.0 * dryMoles / (root - excess));
    } else if (wetPressure.slope < 0.0) {
        next = std::min(next, (root + excess) / (-2.0 * wetPressure.slope));
    }
    const double shortfall = m_pressure - wetPressure.value;
    const double residual = dryMoles > 0.0 ? shortfall * room - dryMoles : shortfall;
    // Just at the boiling point there is so little room that rounding moves it by more than the tolerance.
    const bool addsUp = std::abs(residual) <= rounding * m_pressure * (dryMoles > 0.0 ? room : 1.0);
    const double tolerance = roomTolerance * room * m_pressure + (addsUp ? rounding : 0.0);
    return {residual, next, std::abs(next - room) * m_pressure <= tolerance};
}

/// The step along which the energy stays balanced, once the temperature has changed to balance it.
inline RootStep Split::roomStep(double room, const Balance& state, double temperatureChange) const
{
    const Plane& wet = state.wetPressure;
    const double cooling = state.enthalpy.byRoom / state.enthalpy.byTemperature;
    return roomStep(room, state.dryMoles,
                    {wet.value + wet.byTemperature * temperatureChange, wet.byRoom - wet.byTemperature * cooling});
}

bool Split::tryNewton(const Target& target, double& temperature, double& room)
{
    constexpr int mostSteps = 10;
    for (int count = 0; count < mostSteps; ++count) {
        const Balance state = balance(temperature, room, target);
        const double perCapacity = 1.0 / state.enthalpy.byTemperature;
        const RootStep step = roomStep(room, state, -state.enthalpy.value * perCapacity);
        const double change = -(state.enthalpy.value + state.enthalpy.byRoom * (step.next - room)) * perCapacity;
        temperature = boundedTemperature(temperature + change);
        room = step.next;
        if (step.converged && std::abs(change) <= temperatureTolerance) {
            return true;
        }
    }
    return false;
}

double Split::temperatureFor(const Target& target, double room, double guess)
{
    const auto step = [&](double temperature) {
        const Plane excess = balance(temperature, room, target).enthalpy;
        return newtonStep(temperature, {excess.value, excess.byTemperature}, 1e-8);
    };
    return findRoot(step, lowestTemperature, highestTemperature, guess);
}

Phases Split::phases(double temperature, double room) const
{
    const GridPoint at(temperature);
    Phases result{temperature, {}, m_masses};
    const auto share = [&](std::size_t fluid, double inLiquid, double inGas) {
        if (inLiquid > 0.0) {
            const double whole = inLiquid + inGas;
            result.liquid[fluid] = m_masses[fluid] * (inLiquid / whole);
            result.gas[fluid] = m_masses[fluid] * (inGas / whole);
        }
    };
    if (m_hasSolution && m_solutionIsWet) {
        // As shares of each substance, so that a trace of either is as exact as the bulk.
        const double x = dissolvedFraction(temperature, room);
        const Solution::Activities activities = m_substances.solution().activities(x);
        const double ethanol =
            room * activities.ethanol.value * m_substances.fluid(Ethanol).saturationPressure(at).value;
        const double water = room * activities.water.value * m_substances.fluid(Water).saturationPressure(at).value;
        const double liquid = m_fractions[Ethanol] + m_fractions[Water] - x * ethanol - (1.0 - x) * water;
        share(Ethanol, liquid, ethanol);
        share(Water, liquid, water);
    }
    for (std::size_t i = m_hasSolution ? R134a : Water; i < substanceCount; ++i) {
        if (m_fractions[i] > 0.0) {
            const double vapour = room * m_substances.fluid(i).saturationPressure(at).value;
            share(i, m_fractions[i] - vapour, vapour);
        }
    }
    return result;
}

Phases Split::atEnthalpy(double enthalpy, double pressure, HeatSink sink, const Parcel& guess)
{
    m_pressure = pressure;
    const Target target{enthalpy * m_perMole, {sink.conductance * m_perMole, sink.temperature}};
    const PerSubstance liquid = m_substances.moles(positiveMasses(guess.liquid));
    if (m_hasSolution && liquid[Water] + liquid[Ethanol] > 0.0) {
        m_dissolved.value = liquid[Ethanol] / (liquid[Water] + liquid[Ethanol]);
    }
    const double mostRoom = 1.0 / pressure;
    double room = bounded(1.0 - Substances::sum(liquid) * m_perMole, m_fractions[Air], 1.0) * mostRoom;
    double temperature = boundedTemperature(guess.temperature);
    if (!tryNewton(target, temperature, room)) {
        const auto step = [&](double tried) {
            temperature = temperatureFor(target, tried, temperature);
            return roomStep(tried, balance(temperature, tried, target), 0.0);
        };
        room = findRoot(step, m_fractions[Air] * mostRoom, mostRoom, room);
        temperature = temperatureFor(target, room, temperature);
    }
    return phases(temperature, room);
}

Phases Split::atTemperature(double temperature, double pressure)
{
    m_pressure = pressure;
    const auto step = [&](double room) {
        const Balance state = balance(temperature, room);
        return roomStep(room, state.dryMoles, {state.wetPressure.value, state.wetPressure.byRoom});
    };
    const double leastRoom = m_fractions[Air] / pressure;
    return phases(temperature, findRoot(step, leastRoom, 1.0 / pressure, leastRoom));
}

Split::InRoom Split::inRoom(double temperature, double room)
{
    const Balance state = balance(temperature, room);
    return {phases(temperature, room), state.wetPressure.value + state.dryMoles / room};
}

} // namespace enthalpia::thermo
