#include "tests/network/drawing.h"
#include "tests/validation/pipe_laws.h"
#include "tests/validation/validation.h"

#include <array>
#include <string>
#include <utility>

namespace enthalpia::validation {
namespace {

using namespace network;
using namespace network::testing;

constexpr double warmExpansion = 3.85e-4;   // 1/K
constexpr double warmHeatCapacity = 4179.0; // J/(kg·K)
constexpr double airDensity = 1.2;

double massFlow(const Network& network, int run, double step)
{
    return network.runs()[run].carried.totalMass() / step;
}

void checkShare(Report& report, const std::string& what, double measured, double expected, double share,
                const std::string& unit)
{
    report.near(what, measured, expected, share * std::abs(expected), unit);
}

void siphon(Report& report, double step, const std::string& at)
{
    for (const double bore : {8e-3, 14e-3}) {
        const double fall = bore < 0.01 ? 0.5 : 1.2;
        Drawing drawing;
        const Port inlet = drawing.lake(0.1);
        drawing.pipe(inlet, {drawing.room()}, water(), {{6, 0.6, bore, 0.4}, {16, 1.6, bore, -0.3 - fall}});
        const auto network = drawing.build();
        advanceFor(*network, 20.0, step);
        const double head = (cold.density - airDensity) * gravity * fall;
        const double flow = solve([&](double q) { return turbulentDrop(q, 2.2, bore, 1.5) - head; }, 1e-2);
        checkShare(report, "speed in " + std::to_string(std::lround(bore * 1e3)) + " mm" + at,
                   massFlow(*network, 0, step) / (cold.density * areaOf(bore)), flow / areaOf(bore), 0.05, "m/s");
    }
}

void capillary(Report& report, double step, const std::string& at)
{
    Drawing drawing;
    const Port inlet = drawing.lake(0.2);
    drawing.pipe(inlet, drawing.lake(0.1), water(), {{10, 1.5, 1.5e-3}, {3, 1.0, 2e-3}});
    const auto network = drawing.build();
    advanceFor(*network, 10.0, step);
    const auto resistance = [](double length, double bore) {
        return 128.0 * cold.viscosity * length / (std::numbers::pi * std::pow(bore, 4));
    };
    const double flow = (cold.density - airDensity) * gravity * 0.1 / (resistance(1.5, 1.5e-3) + resistance(1.0, 2e-3));
    checkShare(report, "flow" + at, massFlow(*network, 0, step) / cold.density * 1e6, flow * 1e6, 0.02, "mL/s");
}

void branches(Report& report, double step, const std::string& at)
{
    constexpr Pump pump{4e4, 3e-4};
    Drawing drawing;
    const int suction = drawing.junction(water());
    const int fork = drawing.junction(water());
    const int join = drawing.junction(water());
    drawing.device(suction, fork, pump);
    const int narrow = drawing.pipe({fork}, {join}, water(), {{10, 1.0, 6e-3, 0.5}});
    const int wide = drawing.pipe({join}, {fork}, water(), {{20, 3.0, 9e-3, -0.5}});
    drawing.pipe({join}, {suction}, water(), {{15, 1.5, 10e-3, -0.5}});
    drawing.pipe({join}, drawing.lake(0.2), water(), {{3, 0.3, 10e-3, 0.3}});
    const auto network = drawing.build();
    advanceFor(*network, 25.0, step);

    const auto flowAt = [](double drop, double length, double bore) {
        return solve([&](double q) { return turbulentDrop(q, length, bore) - drop; }, 1e-3);
    };
    const double drop = solve(
        [&](double across) {
            const double total = flowAt(across, 1.0, 6e-3) + flowAt(across, 3.0, 9e-3);
            return across + turbulentDrop(total, 1.5, 10e-3) - pump.head * (1.0 - std::pow(total / pump.freeFlow, 2));
        },
        pump.head);
    checkShare(report, "narrow branch" + at, massFlow(*network, narrow, step) * 1e3,
               flowAt(drop, 1.0, 6e-3) * cold.density * 1e3, 0.03, "g/s");
    checkShare(report, "wide branch" + at, -massFlow(*network, wide, step) * 1e3,
               flowAt(drop, 3.0, 9e-3) * cold.density * 1e3, 0.03, "g/s");
}

/// Buoyancy ρ·g·β·ΔT·H meets Hagen-Poiseuille's friction, with ΔT = P / (ṁ·c). The loop settles at about 40 °C.
void thermosiphon(Report& report, double step, const std::string& at)
{
    constexpr double bore = 10e-3;
    constexpr double power = 20.0;
    constexpr double length = 3.2;
    constexpr double height = 0.95; // from the middle of the heater up to the cooler
    const Filling filling = water(zeroCelsius + 40.0);
    Drawing drawing;
    const int top = drawing.junction(filling);
    const int loop = drawing.pipe(
        {top}, {top}, filling,
        {{12, 1.0, bore, 0.0, {.capacity = 5.0, .outerConductance = 50.0, .outerTemperature = zeroCelsius + 37.0}},
         {10, 1.0, bore, -1.0},
         {2, 0.2, bore, 0.0},
         {4, 0.1, bore, 0.1, {.capacity = 1.0, .heating = power / 4.0}},
         {9, 0.9, bore, 0.9}});
    drawing.pipe({top}, drawing.lake(0.1), filling, {{2, 0.2, 4e-3}});
    const auto network = drawing.build();
    advanceFor(*network, 900.0, step);
    const double expected = std::sqrt(warm.density * warm.density * gravity * warmExpansion * power * height *
                                      areaOf(bore) * bore * bore / (32.0 * warm.viscosity * length * warmHeatCapacity));
    checkShare(report, "circulation" + at, massFlow(*network, loop, step) * 1e3, expected * 1e3, 0.05, "g/s");
}

/// A flask of 1 L whose pipe goes down 0.3 m to 5 cm under a lake. The air in it takes what room its law gives it.
void suckBack(Report& report, double step, const std::string& at)
{
    constexpr double volume = 1e-3;
    const auto flask = [](const Filling& inFlask, const Filling& inPipe, const Parcel& pool) {
        Drawing drawing;
        const int space = drawing.space(inFlask, volume - pool.volume);
        drawing.nodes[space].wall.capacity = 50.0;
        drawing.nodes[space].wall.outerConductance = 3.0;
        drawing.nodes[space].innerConductance = 10.0;
        drawing.mouth(space, pool);
        const Port neck = drawing.mouth(space);
        drawing.pipe(neck, drawing.lake(0.05), inPipe,
                     {{6, 0.3, 6e-3, -0.3, {.capacity = 2.0, .outerConductance = 0.02}}});
        return drawing.build();
    };

    constexpr double hot = zeroCelsius + 80.0;
    constexpr double pressure = standardPressure - (cold.density - airDensity) * gravity * 0.25;
    const auto moist = flask({thermo::humidAir(hot, pressure, 1.0), pressure}, water(), {});
    advanceFor(*moist, 400.0, step);
    const double room = volume * (pressure - 47414.0) / hot * roomTemperature / (pressure - 2339.0);
    checkShare(report, "drawn in by moist air" + at, moist->nodes()[0].pools[1].liquid.volume * 1e6,
               (volume - room) * 1e6, 0.02, "mL");

    const auto boiler = flask(air(), air(), thermo::liquidAt(kilograms(Water, 0.1), hot, standardPressure));
    Node& node = boiler->nodes()[0];
    const long steps = std::lround(300.0 / step);
    for (long i = 0; i < steps; ++i) {
        heat(node.pools[0].liquid, 3 * i < steps ? 800.0 * step : 0.0);
        boiler->advance(step);
        node.pools[0].liquid.add(std::exchange(node.pools[1].liquid, {}));
    }
    report.between("share of a boiled-out flask that fills" + at, 1.0 - node.content.gasVolume() / volume, 0.95, 1.0);
}

Registration atEachStep(std::string name, std::string source, void (*run)(Report&, double, const std::string&))
{
    return Registration({std::move(name), std::move(source), [run](Report& report) {
                             run(report, 1.0 / 60.0, ", steps of 1/60 s");
                             run(report, 1.0, ", steps of 1 s");
                             run(report, 25.0, ", steps of 25 s");
                         }});
}

[[maybe_unused]] const std::array registrations{
    atEachStep("pipes-siphon", "Darcy-Weisbach with Prandtl's friction law, entrance and exit losses", siphon),
    atEachStep("pipes-capillary", "Hagen-Poiseuille", capillary),
    atEachStep("pipes-branches", "Darcy-Weisbach in parallel pipes, at the pump's working point", branches),
    atEachStep("pipes-thermosiphon", "Buoyancy against Hagen-Poiseuille, with IAPWS water at 40 °C", thermosiphon),
    atEachStep("pipes-suck-back", "The ideal gas law and the IAPWS vapour pressures at 20 and 80 °C", suckBack),
};

} // namespace
} // namespace enthalpia::validation
