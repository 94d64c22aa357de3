#include "simcore/base/constants.h"
#include "tests/validation/depth_gauges.h"
#include "tests/validation/validation.h"

#include <array>
#include <numbers>

namespace enthalpia::validation {
namespace {

void checkSpinningBlob(Report& report)
{
    const auto kept = [&report](const std::string& solver) {
        Trial blob(shipped("spinning-blob", {"world.liquidSolver=" + solver, "blob.diameter=0.32", "blob.spin=0.6"}));
        const double start = blob["world.angularMomentum"];
        if (solver == "apic") {
            const double inertia = 0.5 * 998.2 * crossSection(0.32) * 0.16 * 0.16;
            report.near("angular momentum at the start, over m·r²·ω/2", start / (inertia * 0.6), 1.0, 0.01);
            report.near("kinetic energy, over m·r²·ω²/4", blob["world.kineticEnergy"] / (0.18 * inertia), 1.0, 0.01);
        }
        return 100.0 * blob.at(3.0)["world.angularMomentum"] / start;
    };
    const double apic = kept("apic");
    const double pic = kept("pic");
    report.near("apic: angular momentum kept after 3 s", apic, 100.0, 5.0, "%");
    report.atMost("pic: the same", pic, 30.0, "%");
    report.between("flip: the same, between those two", kept("flip"), pic, apic, "%");
}

const Registration spinningBlob({"spinning-blob", "Conservation of angular momentum", checkSpinningBlob});

/// Case 2 of Hysing et al., "Quantitative benchmark computations of two-dimensional bubble dynamics" (2009). Its side
/// walls let the liquid slip, so a neighbour on each side stands for their mirror images.
void checkRisingBubble(Report& report, const std::string& solver, double size)
{
    // Of the code TP2D, as read off the paper's figures in the examples of the program Lethe.
    constexpr std::array times{0.493, 0.988, 1.485, 1.975, 2.471, 3.0};
    constexpr std::array heights{0.563, 0.685, 0.796, 0.909, 1.024, 1.138};
    constexpr double firstPeak = 0.253;

    Scene scene = emptyLab({{"width", 3.0},
                            {"height", 2.2},
                            {"particleSize", size},
                            {"timeLapse", 1.0},
                            {"air", true},
                            {"surfaceTension", 1.96},
                            {"gravity", 0.98},
                            {"drag", 0.0},
                            {"eddyDrag", 0.0},
                            {"liquidSolver", solver}});
    addItem(scene, "thick", "fluid", {{"viscosity", 1e4}, {"density", 1000.0}});
    addItem(
        scene, "liquid", "column",
        {{"position", Vec2{}}, {"width", 3.0}, {"height", 2.0 - crossSection(0.5)}, {"fluid", std::string("thick")}});
    for (const auto& [id, x] : {std::pair{"left", 0.5}, {"bubble", 1.5}, {"right", 2.5}}) {
        addItem(scene, id, "bubble", {{"position", Vec2{x, 0.5}}, {"diameter", 0.5}});
    }
    Trial tank(scene, 0.05);
    const std::string name = describe({solver, std::to_string(std::lround(0.25 / size)) + " cells across"});
    std::vector<double> misses;
    for (std::size_t i = 0; i < times.size(); ++i) {
        misses.push_back(100.0 * std::abs(tank.at(times[i])["bubble.centreHeight"] / heights[i] - 1.0));
        if (i == 1) {
            report.near(name + "first peak of the speed", most(tank.readings("bubble.speed")), firstPeak,
                        0.05 * firstPeak, "m/s");
        }
    }
    report.atMost(name + "height of the centre off the published one", most(misses), 3.0, "%");
    report.near(name + "mean speed", (tank["bubble.centreHeight"] - 0.5) / 3.0, 0.638 / 3.0, 0.05 * 0.638 / 3.0, "m/s");
    const std::vector<double> volumes = tank.readings("bubble.volume");
    report.atMost(name + "change of its volume",
                  100.0 * std::max(most(volumes) / volumes.front() - 1.0, 1.0 - least(volumes) / volumes.front()), 3.0,
                  "%");
}

const Registration risingBubble({"rising-bubble", "Hysing et al. 2009, case 2", [](Report& report) {
                                     checkRisingBubble(report, "apic", 0.0125);
                                     if (!report.quick()) {
                                         checkRisingBubble(report, "flip", 0.0125);
                                         checkRisingBubble(report, "apic", 0.00625);
                                     }
                                 }});

/// Solves ω² = g·k·tanh(k·h).
double wavelengthOf(double period, double depth)
{
    const double deep = std::pow(2.0 * std::numbers::pi / period, 2) / gravity;
    double k = deep;
    for (int round = 0; round < 100; ++round) {
        k = 0.5 * (k + deep / std::tanh(k * depth));
    }
    return 2.0 * std::numbers::pi / k;
}

/// Water lies on one side of the paddle only. The wave is kept low, since a steep one is longer by the square of its
/// slope.
void checkWaves(Report& report, const std::string& solver, double period, double depth)
{
    const double expected = wavelengthOf(period, depth);
    constexpr double face = 0.3;
    const double length = face + 6.0 * expected;
    Scene scene = emptyLab({{"width", length},
                            {"height", 2.0 * depth},
                            {"particleSize", 0.01},
                            {"timeLapse", 1.0},
                            {"drag", 0.0},
                            {"liquidSolver", solver}});
    addItem(scene, "water", "column",
            {{"position", Vec2{face, 0.0}}, {"width", length - face - 1e-6}, {"height", depth}});
    addItem(scene, "paddle", "paddle",
            {{"position", Vec2{face - 0.04, 0.0}},
             {"width", 0.04},
             {"height", 1.8 * depth},
             {"stroke", 0.02 * expected},
             {"period", period}});
    Trial tank(scene, 1.0);
    const double measured = wavelengthIn(tank, period, face + 0.5 * expected, 1.5 * expected);
    const std::string name = describe({solver, std::to_string(std::lround(1e3 * period)) + " ms",
                                       std::to_string(std::lround(100.0 * depth)) + " cm deep"});
    report.near(name + "wavelength", measured, expected, 0.05 * expected, "m");
    report.atLeast(name + "last particle in front of the paddle by",
                   1e3 * (std::ranges::min(tank.liquid().x) - face - tank["paddle.offset"]), 0.0, "mm");
}

const Registration waveMaker({"wave-maker", "Airy's dispersion relation", [](Report& report) {
                                  checkWaves(report, "apic", 0.8, 0.2);
                                  if (!report.quick()) {
                                      checkWaves(report, "apic", 0.6, 0.3);
                                      checkWaves(report, "apic", 1.5, 0.2);
                                      checkWaves(report, "flip", 1.0, 0.3);
                                  }
                              }});

/// A body of 20 by 6 cm is stood upright in water, unless `values` say otherwise.
Trial floated(const std::string& solver, Values values)
{
    Scene scene = emptyLab(
        {{"width", 0.6}, {"height", 0.5}, {"particleSize", 0.005}, {"timeLapse", 1.0}, {"liquidSolver", solver}});
    addItem(scene, "water", "column", {{"position", Vec2{}}, {"width", 0.6}, {"height", 0.22}});
    values.insert({{"position", Vec2{0.2, 0.2}}, {"width", 0.2}, {"height", 0.06}, {"angle", 90.0}});
    addItem(scene, "body", "float", std::move(values));
    Trial tank(scene, 0.1);
    tank.runUntil(15.0);
    return tank;
}

/// In degrees, from the nearest multiple of `symmetry`.
double restingTilt(const Trial& tank, double symmetry)
{
    std::vector<double> tilts = tank.readings("body.tilt", 13.0);
    for (double& tilt : tilts) {
        tilt = std::abs(std::remainder(tilt * 180.0 / std::numbers::pi, symmetry));
    }
    return mean(tilts);
}

void checkPlank(Report& report, const std::string& solver, double density)
{
    const Trial tank = floated(solver, {{"density", density}});
    const std::string name = describe({solver, std::to_string(std::lround(density)) + " kg/m³"});
    const double expected = 60.0 * density / 998.2;
    report.atMost(name + "tilt of a plank that started upright", restingTilt(tank, 180.0), 2.0, "°");
    report.near(name + "its draught", 1e3 * mean(tank.readings("body.draught", 13.0)), expected, 0.05 * expected, "mm");
    // The level follows from the volumes, without the part's own reading.
    const double height = mean(tank.readings("body.centreHeight", 13.0));
    const double draught = (0.22 - height + 0.03) / (1.0 - 0.2 / 0.6);
    report.near(name + "the same from its height", 1e3 * draught, expected, 0.05 * expected, "mm");
}

void checkFloatingBodies(Report& report)
{
    checkPlank(report, "apic", 500.0);
    if (report.quick()) {
        return;
    }
    checkPlank(report, "apic", 300.0);
    checkPlank(report, "apic", 800.0);
    checkPlank(report, "flip", 650.0);
    checkPlank(report, "pic", 650.0);
    // A square bar floats flat below 0.211 of the liquid's density, and on its corner from 0.281 to 0.719.
    const auto beam = [](double density) {
        return floated("apic", {{"density", density}, {"width", 0.14}, {"height", 0.14}, {"angle", 20.0}});
    };
    report.near("a square beam of 500 kg/m³: tilt", restingTilt(beam(500.0), 90.0), 45.0, 2.0, "°");
    report.atMost("one of 150 kg/m³", restingTilt(beam(150.0), 90.0), 2.0, "°");
}

const Registration plank({"floating-plank", "Archimedes, and the metacentric height", checkFloatingBodies});

} // namespace
} // namespace enthalpia::validation
