#include "simcore/base/constants.h"
#include "simcore/thermo/phases.h"
#include "tests/validation/pipe_laws.h"
#include "tests/validation/trial.h"
#include "tests/validation/validation.h"

namespace enthalpia::validation {
namespace {

constexpr double waterHeatCapacity = 4182.0; // J/(kg·K)

double celsiusOf(const Trial& trial, const std::string& id)
{
    return trial[id + ".temperature"] - zeroCelsius;
}

void endsSoundly(Report& report, const std::string& name, const Trial& trial)
{
    report.atMost(name + "ledger error", trial.ledgerError(), 1e-6);
    report.atMost(name + "problems", static_cast<double>(trial.model().problems().size()), 0.0);
}

void cooks(Report& report, double kilopascals, double celsius, std::vector<std::string> changes)
{
    changes.emplace_back("water.temperature=90");
    const std::string name = describe(changes);
    Trial cooker(shipped("pressure-cooker", changes));
    const double from = 1000.0 * 1500.0 / cooker.at(1.0)["heater.power"];
    const std::vector<double> temperatures = cooker.at(1.4 * from).readings("probe.temperature", from);
    report.near(name + "lowest temperature", least(temperatures) - zeroCelsius, celsius, 1.0, "°C");
    report.near(name + "highest temperature", most(temperatures) - zeroCelsius, celsius, 1.0, "°C");
    report.near(name + "highest pressure", most(cooker.readings("gauge.pressure")) / 1e3, kilopascals, 2.0, "kPa");
    endsSoundly(report, name, cooker);
}

void pressureCooker(Report& report)
{
    cooks(report, 201.3, 120.0, {});
    cooks(report, 300.0, 133.52, {"valve.openingPressure=198.7", "world.timeLapse=1200"});
    if (!report.quick()) {
        cooks(report, 150.0, 111.35, {"valve.openingPressure=48.7", "heater.power=3000", "world.timeLapse=10"});
        cooks(report, 180.0, 116.91, {"valve.openingPressure=110", "room.pressure=70"});
        cooks(report, 500.0, 151.83, {"valve.openingPressure=398.7", "heater.power=2500"});
    }
}

double circulates(Report& report, double bore, double head)
{
    constexpr double loopLength = 2.0;
    const std::vector<std::string> changes{"loop.bore=" + std::to_string(bore), "pump.head=" + std::to_string(head)};
    Trial loop(shipped("pump-loop", changes));
    const double drop = cold.density * gravity * head;
    const double laminar = drop * crossSection(bore) * bore * bore / (32.0 * cold.viscosity * loopLength);
    const bool isLaminar = cold.density * laminar * bore / (crossSection(bore) * cold.viscosity) < 2300.0;
    const double expected =
        isLaminar ? laminar : solve([&](double flow) { return turbulentDrop(flow, loopLength, bore) - drop; }, 0.1);
    report.near(describe(changes) + (isLaminar ? "Hagen-Poiseuille" : "Darcy-Weisbach"),
                1e6 * loop.at(10.0)["meter.flowRate"], 1e6 * expected, 0.05e6 * expected, "mL/s");
    return loop["meter.flowRate"];
}

void pumpLoop(Report& report)
{
    Trial loop(shipped("pump-loop", {"world.timeLapse=60"}));
    report.near("speed", loop.at(20.0)["meter.speed"], 1.0, 0.05, "m/s");
    report.near("speed after ten minutes", loop.at(600.0)["meter.speed"], 1.0, 0.05, "m/s");
    endsSoundly(report, "", loop);

    report.atLeast("half the bore: times less flow", circulates(report, 0.01, 0.33) / circulates(report, 0.005, 0.33),
                   6.0);
    circulates(report, 0.002, 0.33);
    if (!report.quick()) {
        for (const auto& [bore, head] :
             {std::pair(0.001, 0.33), {0.003, 0.33}, {0.02, 0.33}, {0.008, 0.015}, {0.006, 2.0}}) {
            circulates(report, bore, head);
        }
    }
}

void refluxesTotally(Report& report, int stages, int washAbv, int timeLapse)
{
    const std::vector<std::string> changes{"column.stages=" + std::to_string(stages),
                                           "wash.abv=" + std::to_string(washAbv),
                                           "world.timeLapse=" + std::to_string(timeLapse)};
    Scene scene = shipped("fractionating-column", changes);
    scene.apply({"column", "reflux", 1.0});
    scene.apply({"wash", "temperature", 88.0});
    Trial column(scene);

    // The reflux falls into the pot in visible time, so a high time-lapse settles later.
    // At total reflux the liquid on each stage is the vapour from the one below, and the pot is a stage too.
    Matter expected = thermo::spiritOf(column.at(600.0 + 2.0 * timeLapse)["pot.abv"]);
    for (int stage = 0; stage <= stages; ++stage) {
        expected = thermo::bubblePoint(expected, standardPressure).vapour;
    }
    report.near(describe(changes) + "vapour at the head", 100.0 * column["column.abv"],
                100.0 * thermo::alcoholByVolume(expected), 2.0, "% vol");
    report.atMost(describe(changes) + "distillate", column["receiver.mass"], 1e-3, "kg");
}

void columnStages(Report& report)
{
    refluxesTotally(report, 1, 2, 60);
    refluxesTotally(report, 3, 2, 240);
    if (!report.quick()) {
        refluxesTotally(report, 1, 12, 240);
        refluxesTotally(report, 2, 1, 15);
        refluxesTotally(report, 2, 1, 600);
        refluxesTotally(report, 6, 12, 60);
        refluxesTotally(report, 15, 20, 60);
    }
}

void fractionatingColumn(Report& report)
{
    constexpr double azeotropeAbv = 97.2;
    Trial column(shipped("fractionating-column", {"wash.temperature=88"}));
    const double mass = column.at(500.0)["receiver.mass"];
    report.between("distillate", 100.0 * column.at(1000.0)["receiver.abv"], 90.0, azeotropeAbv, "% vol");
    // Spirit of 93 % vol gives off about 990 J/g.
    const double expected = 500.0 * column["column.power"] / 990e3 * 0.15 / 0.85;
    report.near("share that is not reflux", column["receiver.mass"] - mass, expected, 0.1 * expected, "kg");
    report.near("a plain still's first vapour",
                100.0 * thermo::alcoholByVolume(thermo::bubblePoint(thermo::spiritOf(0.12), standardPressure).vapour),
                58.0, 1.0, "% vol");
    endsSoundly(report, "", column);
}

void heatPump(Report& report)
{
    Trial pump(shipped("heat-pump"));
    const double gained = 4.0 * waterHeatCapacity * (celsiusOf(pump.at(480.0), "warm") - 20.0);
    const double lost = 4.0 * waterHeatCapacity * (20.0 - celsiusOf(pump, "cold"));
    const double carnot = pump["warm.temperature"] / (pump["warm.temperature"] - pump["cold.temperature"]);
    report.between("heat gained over work", gained / pump["compressor.energy"], 3.0, carnot);
    report.near("heat gained over heat lost plus work", gained / (lost + pump["compressor.energy"]), 0.97, 0.03);
    if (!report.quick()) {
        report.between("cold bucket at its coldest", least(pump.at(2400.0).readings("cold.temperature")) - zeroCelsius,
                       4.0, 7.0, "°C");
    }
    endsSoundly(report, "", pump);
}

void drawnSiphon(Report& report)
{
    constexpr double bore = 0.008;
    constexpr double hoseLength = 0.825;
    Trial siphon(shipped("siphon"), 1.0);
    for (const double time : {5.0, 25.0}) {
        const double fall = 0.2 + siphon.at(time)["upper.volume"] / 0.016 - siphon["lower.volume"] / 0.028;
        const double expected = solve(
            [&](double flow) { return turbulentDrop(flow, hoseLength, bore, 1.5) - cold.density * gravity * fall; },
            1e-3);
        report.near("flow after " + std::to_string(std::lround(time)) + " s", 1e6 * siphon["meter.flowRate"],
                    1e6 * expected, 0.05e6 * expected, "mL/s");
    }
    report.between("top of the hose", siphon["gauge.gaugePressure"] / 1e3, -3.0, -1.5, "kPa");
    if (!report.quick()) {
        report.atMost("flow once air has got in", std::abs(siphon.at(80.0)["meter.massFlow"]), 1e-4, "kg/s");
        report.between("left in the upper beaker", 1e3 * siphon["upper.volume"], 0.1, 0.35, "L");
    }
    endsSoundly(report, "", siphon);
}

void drawnThermosiphon(Report& report)
{
    Trial heating(shipped("thermosiphon"));
    const double drop = celsiusOf(heating.at(2400.0), "flow") - celsiusOf(heating, "return");
    report.between("speed", heating["meter.speed"], 0.02, 0.08, "m/s");
    // The bare pipes on either side of the boiler give off the rest.
    report.between("share of the heat that the water carries",
                   heating["meter.massFlow"] * waterHeatCapacity * drop / heating["boiler.power"], 0.75, 1.0);
    // The pipes hold 0.98 L, which swell by 1.0 % between 20 and 50 °C.
    report.near("water pushed into the tank", 1e3 * (heating["tank.mass"] - 1.2), 9.8, 2.5, "g");
    endsSoundly(report, "", heating);
}

void heatPipe(Report& report)
{
    Trial tubes(shipped("heat-pipe"));
    report.between("heat pipe's tip below the bath",
                   celsiusOf(tubes.at(60.0), "bath") - celsiusOf(tubes, "heatPipeTip"), 0.0, 5.0, "K");
    report.atMost("plain tube's tip", celsiusOf(tubes, "plainTip"), 25.0, "°C");
    endsSoundly(report, "", tubes);
}

const Registration cooker({"pressure-cooker", "IAPWS steam tables", pressureCooker});
const Registration loop({"pump-loop", "Hagen-Poiseuille; Darcy-Weisbach with Prandtl's law", pumpLoop});
const Registration stages({"column-stages", "Stage-by-stage equilibrium at total reflux (McCabe and Thiele 1925)",
                           columnStages});
const Registration column({"fractionating-column", "Azeotrope at 95.6 % by mass; energy balance", fractionatingColumn});
const Registration buckets({"heat-pump", "First law; Carnot's limit", heatPump});
const Registration hose({"siphon", "Darcy-Weisbach with Prandtl's law", drawnSiphon});
const Registration heating({"thermosiphon", "Energy balance; IAPWS densities", drawnThermosiphon, false});
const Registration tubes({"heat-pipe", "The scene's description", heatPipe});

} // namespace
} // namespace enthalpia::validation
