// What the descriptions of shipped scenes promise, where no case of their subject checks it.

#include "simcore/base/constants.h"
#include "tests/validation/depth_gauges.h"
#include "tests/validation/validation.h"

#include <numbers>

namespace enthalpia::validation {
namespace {

double degreesOf(const Trial& trial, const std::string& body)
{
    return std::abs(trial[body + ".tilt"]) * 180.0 / std::numbers::pi;
}

void blackAndShinyText(Report& report)
{
    Trial cans(shipped("black-and-shiny"));
    cans.runUntil(120.0);
    report.near("the black can takes up", 100.0 * cans["leftLamp.absorbed"] / cans["leftLamp.power"], 95.0, 0.5, "%");
    report.near("the shiny one", 100.0 * cans["rightLamp.absorbed"] / cans["rightLamp.power"], 10.0, 0.5, "%");
    const auto rise = [&](const std::string& can) { return cans[can + ".temperature"] - zeroCelsius - 20.0; };
    report.near("black warms more than shiny by", rise("black") / rise("shiny"), 9.5, 1.0);

    cans.set("screen.open=false");
    cans.set("shiny.finish=white");
    const double shaded = rise("black");
    const double painted = rise("shiny");
    cans.runUntil(240.0);
    report.atMost("behind the screen it warms less by", (rise("black") - shaded) / shaded, 0.2);
    report.near("white warms more than shiny by", (rise("shiny") - painted) / painted, 2.5, 0.3);
}

/// Of the liquid between two places, above the plate at 5 mm.
double millimetresHigh(const LiquidLayer& liquid, double left, double right)
{
    float top = 0.0F;
    for (std::size_t i = 0; i < liquid.x.size(); ++i) {
        top = std::max(top, liquid.x[i] > left && liquid.x[i] < right ? liquid.y[i] : 0.0F);
    }
    return 1e3 * (top + 0.5 * liquid.spacing) - 5.0;
}

void surfaceTensionText(Report& report)
{
    Trial plate(shipped("surface-tension"));
    std::vector<double> puddle;
    std::vector<double> bead;
    for (int sample = 0; sample < 6; ++sample) {
        const LiquidLayer liquid = plate.at(0.5 + 0.05 * sample).liquid();
        puddle.push_back(millimetresHigh(liquid, 0.025, 0.08));
        bead.push_back(millimetresHigh(liquid, 0.0, 0.025));
    }
    report.near("height of the puddle", mean(puddle), 5.1, 0.25, "mm");
    report.between("height of the bead", mean(bead), 3.0, 4.85, "mm");
}

void floatingBodiesText(Report& report)
{
    Trial tank(shipped("floating-bodies"));
    tank.runUntil(12.0);
    report.atMost("tilt of the plank", degreesOf(tank, "plank"), 1.0, "°");
    report.near("its share under water", tank["plank.draught"] / 0.06, 0.5, 0.02);
    report.near("tilt of the beam", degreesOf(tank, "beam"), 45.0, 2.0, "°");
    report.atMost("tilt of the boat", degreesOf(tank, "boat"), 2.0, "°");
    for (const std::string density : {"150", "850"}) {
        Trial tried(shipped("floating-bodies", {"beam.density=" + density, "boat.ballast=0"}));
        tried.runUntil(12.0);
        const double tilt = std::abs(std::remainder(degreesOf(tried, "beam"), 90.0));
        report.atMost("tilt of a beam of " + density + " kg/m³", tilt, 3.0, "°");
        report.atLeast("tilt of the boat without ballast", degreesOf(tried, "boat"), 20.0, "°");
    }
}

void fogAndFrostText(Report& report)
{
    Scene scene = shipped("fog-and-frost");
    addItem(scene, "plume", "hygrometer", {{"position", Vec2{0.42, 0.2}}});
    Trial bench(scene, 30.0);
    bench.runUntil(1800.0);
    report.atMost("the water at its hottest", most(bench.readings("pan.temperature")) - zeroCelsius, 95.0, "°C");
    report.atLeast("evaporated in 30 min", 1e3 * (1.05 - bench["pan.mass"]), 50.0, "g");
    report.atLeast("fog between pan and block", 1e3 * mean(bench.readings("plume.fog", 300.0)), 0.1, "g/m³");
    report.atLeast("frost by then", 1e3 * bench["block.dew"], 2.0, "g");
    while (bench["dish.mass"] <= 0.0 && bench.time() < 3600.0) {
        bench.runUntil(bench.time() + 10.0);
    }
    report.near("the block at the first drip", bench["block.temperature"] - zeroCelsius, 0.0, 0.2, "°C");
}

void meltAndUnmeltText(Report& report)
{
    Trial figure(shipped("melt-and-unmelt"), 1.0);
    const LiquidLayer start = figure.liquid();
    const double height = figure["wax.height"];
    while (figure["off.done"] == 0.0 && figure.time() < 1800.0) {
        figure.runUntil(figure.time() + 1.0);
    }
    report.near("melted when the hotplate goes off", figure["wax.meltedShare"], 0.5, 0.01);
    report.atMost("lowest height, over that at the start", least(figure.readings("wax.height")) / height, 0.8);
    report.near("the hotplate then", figure.at(figure.time() + 240.0)["plate.power"], 0.0, 0.0, "W");
    const LiquidLayer end = figure.liquid();
    double furthest = 0.0;
    for (std::size_t i = 0; i < end.x.size(); ++i) {
        double nearest = 1.0;
        for (std::size_t j = 0; j < start.x.size(); ++j) {
            nearest = std::min(nearest, length(Vec2{end.x[i] - start.x[j], end.y[i] - start.y[j]}));
        }
        furthest = std::max(furthest, nearest);
    }
    report.atMost("particles are off their starting places by", furthest / start.spacing, 0.1, "spacings");
    report.near("particles", static_cast<double>(end.x.size()), static_cast<double>(start.x.size()), 0.0);
    report.near("height then, over that at the start", figure["wax.height"] / height, 1.0, 0.01);
}

void waveTankText(Report& report)
{
    Trial tank(shipped("wave-tank"), 0.05);
    report.near("depth of the water", 100.0 * depthAt(tank.liquid(), 1.06, 0.08), 30.0, 1.0, "cm");
    // The boats would be in the way of the gauges.
    Scene open = tank.scene();
    removeItems(open, {"yacht", "tug", "dinghy"});
    Trial empty(open);
    report.near("wavelength", wavelengthIn(empty, 0.8, 0.6, 1.2), 0.96, 0.05, "m");
    tank.runUntil(8.0);
    for (const std::string boat : {"yacht", "tug", "dinghy"}) {
        const std::vector<double> heights = tank.readings(boat + ".centreHeight", 6.0);
        report.atLeast(boat + " rises and falls by", 100.0 * (most(heights) - least(heights)), 2.0, "cm");
    }
}

void liquidNitrogenText(Report& report)
{
    Trial bowl(shipped("liquid-nitrogen"));
    const LiquidLayer pouring = bowl.at(30.0).liquid();
    report.near("the nitrogen", std::ranges::min(pouring.temperature) - zeroCelsius, -196.0, 0.5, "°C");
    const double ice = bowl.at(240.0)["bowl.frozenFraction"] * bowl["bowl.mass"];
    report.near("left in the bowl", bowl["bowl.mass"], 1.5, 0.01, "kg");
    report.between("ice, over what 199 J for each gram can freeze", ice * 333.6 / (199.0 * bowl["tap.mass"]), 0.1, 1.0);
}

void convectionText(Report& report)
{
    Trial tank(shipped("convection"));
    report.atLeast("rising water is warmer than sinking by",
                   tank.at(80.0)["rising.temperature"] - tank["sinking.temperature"], 0.3, "K");
    report.atMost("angular momentum: up on the left, down on the right", 1e3 * tank["world.angularMomentum"], -1.0,
                  "g·m²/s");
    // Still water would conduct 0.6 W/(m·K) · 0.08 m · 0.02 m · 36 K / 0.3 m.
    report.atLeast("heat carried, over that of still water", tank["cooler.power"] / 0.115, 100.0);
}

void fridgeCycleText(Report& report)
{
    const auto copOf = [&](const std::vector<std::string>& changes) {
        Trial fridge(shipped("fridge-cycle", changes));
        const double taken = fridge.at(1200.0)["cycle.h1"] - fridge["cycle.h4"];
        const double cop = taken / (fridge["cycle.h2"] - fridge["cycle.h1"]);
        report.near(describe(changes) + "lower edge over the step, against the COP", cop,
                    fridge["compressor.coolingCop"], 0.05 * cop);
        return cop;
    };
    const double usual = copOf({});
    report.atMost("in a warm room", copOf({"room.temperature=32"}), 0.9 * usual);
    report.atMost("with a poor compressor", copOf({"compressor.efficiency=0.5"}), 0.9 * usual);
}

void sandAndWaterText(Report& report)
{
    Trial towers(shipped("sand-and-water"));
    report.atMost("slope of the dry sand after 2 s", towers.at(1.9)["dry.slope"] * 180.0 / std::numbers::pi, 35.0, "°");
    report.near("water by then", towers["tap.mass"], 0.0, 0.0, "kg");
    report.atLeast("wetness of the heap after 10 s", towers.at(10.0)["dry.meanWetness"], 0.9);
    report.near("height of the damp tower then", 100.0 * towers["damp.height"], 9.6, 0.2, "cm");
    report.atMost("the same after 32 s", 100.0 * towers.at(32.0)["damp.height"], 8.5, "cm");
}

void toothpasteAndHoneyText(Report& report)
{
    Trial bench(shipped("toothpaste-and-honey"), 0.02);
    const double sagged = bench.at(4.0)["pasteColumn.centreHeight"];
    report.atMost("the honey's centre after 8 s", 100.0 * bench.at(8.0)["honeyColumn.centreHeight"], 3.5, "cm");
    report.between("the toothpaste's, from 17.4 cm", 100.0 * sagged, 12.0, 17.0, "cm");
    report.atMost("it then sinks by", 1e3 * (sagged - bench["pasteColumn.centreHeight"]), 0.1, "mm");
    report.near("the jelly, 7.2 cm high, stands at", 100.0 * bench["jelly.height"], 7.0, 0.3, "cm");
    bench.set("jelly.relaxationTime=0.1");
    const double relaxed = bench.at(9.0)["jelly.height"];
    report.atMost("a second after it relaxes", 100.0 * relaxed, 6.5, "cm");
    report.atMost("it goes on flowing: 3 s later, over that", bench.at(12.0)["jelly.height"] / relaxed, 0.8);
}

void risingBubbleText(Report& report)
{
    Trial tank(shipped("rising-bubble"), 0.1);
    const std::vector<double> volumes = tank.at(3.0).readings("bubble.volume");
    report.atMost("change of volume in 3 s", 100.0 * (most(volumes) / least(volumes) - 1.0), 3.0, "%");
    report.near("bubbles left after 5 s", std::isnan(tank.at(5.0)["bubble.volume"]) ? 0.0 : 1.0, 0.0, 0.0);
}

void timeStepText(Report& report)
{
    const auto sloshing = [](const std::string& solver) {
        Trial tank(shipped("time-step", {"world.liquidSolver=" + solver}), 0.1);
        return mean(tank.at(8.0).readings("world.kineticEnergy", 5.0));
    };
    report.atMost("PIC's energy after 5 s, over APIC's", sloshing("pic") / sloshing("apic"), 0.5);
    Trial tank(shipped("time-step", {"world.timeStep=0.2"}));
    for (int step = 0; step < 120 && tank.model().problems().empty(); ++step) {
        tank.recorder().step();
    }
    report.near("messages at a step of 0.2 s", static_cast<double>(tank.model().problems().size()), 1.0, 0.0);
}

void smokePlumeText(Report& report)
{
    Scene scene = shipped("smoke-plume");
    addItem(scene, "low", "probe", {{"x", 0.4}, {"y", 0.15}});
    addItem(scene, "beside", "probe", {{"x", 0.25}, {"y", 0.15}});
    Trial plume(scene);
    report.atLeast("speed at 30 cm, over that at 15 cm", plume.at(4.0)["probe.v"] / plume["low.v"], 1.2);
    report.atLeast("air drawn in from the left", 100.0 * plume["beside.u"], 1.0, "cm/s");
}

void cavityText(Report& report)
{
    Trial box(shipped("cavity"));
    report.near("u in the middle", box.at(30.0)["probe.u"], -0.115, 0.003, "m/s");
    report.near("v in the middle", box["probe.v"], 0.052, 0.003, "m/s");
}

Case textCase(const char* scene, void (*check)(Report&), bool inQuick = false)
{
    return {std::string("scene-") + scene, "The scene's description", check, inQuick};
}

const std::array sceneTexts{
    Registration(textCase("black-and-shiny", blackAndShinyText, true)),
    Registration(textCase("cavity", cavityText)),
    Registration(textCase("convection", convectionText)),
    Registration(textCase("floating-bodies", floatingBodiesText)),
    Registration(textCase("fog-and-frost", fogAndFrostText)),
    Registration(textCase("fridge-cycle", fridgeCycleText)),
    Registration(textCase("liquid-nitrogen", liquidNitrogenText)),
    Registration(textCase("melt-and-unmelt", meltAndUnmeltText)),
    Registration(textCase("rising-bubble", risingBubbleText)),
    Registration(textCase("sand-and-water", sandAndWaterText)),
    Registration(textCase("smoke-plume", smokePlumeText, true)),
    Registration(textCase("surface-tension", surfaceTensionText, true)),
    Registration(textCase("time-step", timeStepText, true)),
    Registration(textCase("toothpaste-and-honey", toothpasteAndHoneyText)),
    Registration(textCase("wave-tank", waveTankText)),
};

} // namespace
} // namespace enthalpia::validation
