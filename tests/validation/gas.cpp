#include "simcore/base/constants.h"
#include "tests/validation/gas_trials.h"
#include "tests/validation/validation.h"

namespace enthalpia::validation {
namespace {

constexpr double boltzmann = 1.380649e-23;
constexpr double nitrogenMolarMass = 0.028014;

double meanFrom(const Trial& trial, std::string_view channel, double from)
{
    return mean(trial.readings(channel, from));
}

void checkNothingIsAmiss(Report& report, const std::string& name, const Trial& trial)
{
    report.atMost(name + "problems", trial.model().problems().size(), 0.0);
    report.atMost(name + "ledger error", trial.ledgerError(), 1e-9);
}

Points starOutline()
{
    Points points;
    for (int i = 0; i < 40; ++i) {
        const double angle = std::numbers::pi * i / 20.0;
        points.push_back(Vec2{0.2, 0.125} + Vec2{std::cos(angle), std::sin(angle)} * (i % 4 == 0 ? 0.12 : 0.07));
    }
    return points;
}

void checkGasLaw(Report& report, const std::string& name, const Points& outline, const std::string& walls, double count,
                 double celsius)
{
    Scene scene = emptyGas({{"timeStep", 2e-5}});
    addItem(scene, "box", "chamber", {{"points", outline}, {"walls", walls}, {"temperature", celsius}});
    addItem(scene, "gas", "gas", {{"position", Vec2{0.2, 0.125}}, {"count", count}, {"temperature", celsius}});
    addItem(scene, "gauge", "gauge", {{"position", Vec2{0.2, 0.125}}});
    Trial box(scene, 2e-4);
    box.runUntil(0.02);
    const double energy = count * scene.item("world").number("scale") * boltzmann * meanFrom(box, "gas.kelvin", 0.0);
    report.near(name + "pV over NkT", meanFrom(box, "box.pressure", 1e-3) * box["box.volume"] / energy, 1.0, 0.02);
    report.near(name + "by a gas meter", meanFrom(box, "gauge.pressure", 1e-3) * box["gauge.volume"] / energy, 1.0,
                0.02);
    report.atLeast(name + "collisions", box["gas.collisionCount"], 10.0 * count);
    checkNothingIsAmiss(report, name, box);
}

const Registration gasLaw({"gas-law", "pV = NkT", [](Report& report) {
                               checkGasLaw(report, "heated box: ", rectangle({0.1, 0.05}, {0.3, 0.15}), "heated",
                                           1000.0, 20.0);
                               checkGasLaw(report, "insulated star: ", starOutline(), "insulated", 600.0, 400.0);
                           }});

/// Kolmogorov and Smirnov's √n·D against the two-dimensional Maxwell distribution.
double distanceFromMaxwell(const Trial& trial, double kelvin)
{
    const State state = trial.snapshot().moment.value_or(editor::Moment{}).state;
    const std::vector<double>& u = state.at("species.u");
    const std::vector<double>& v = state.at("species.v");
    std::vector<double> shares;
    shares.reserve(u.size());
    for (std::size_t i = 0; i < u.size(); ++i) {
        shares.push_back(-std::expm1(-0.5 * nitrogenMolarMass * (u[i] * u[i] + v[i] * v[i]) / (gasConstant * kelvin)));
    }
    std::ranges::sort(shares);
    const double count = shares.size();
    double furthest = 0.0;
    for (std::size_t i = 0; i < shares.size(); ++i) {
        furthest = std::max({furthest, (i + 1.0) / count - shares[i], shares[i] - i / count});
    }
    return std::sqrt(count) * furthest;
}

/// The gas starts far too cold, so the walls must bring the distribution about.
void checkMaxwell(Report& report, bool collisions, double count)
{
    constexpr double onePercentLevel = 1.63;
    Scene scene = emptyGas();
    addItem(scene, "box", "chamber", {{"points", rectangle({0.1, 0.1}, {0.14, 0.14})}});
    addItem(scene, "gas", "gas",
            {{"position", Vec2{0.12, 0.12}}, {"count", count}, {"temperature", -173.0}, {"collisions", collisions}});
    Trial box(scene, 1e-3);
    const std::string name = collisions ? "discs: " : "points: ";
    report.atLeast(name + "√n·D at the start", distanceFromMaxwell(box, 293.15), 10.0);
    report.atMost(name + "√n·D after 4 ms", distanceFromMaxwell(box.at(4e-3), 293.15), onePercentLevel);
}

const Registration gasMaxwell({"gas-maxwell", "Maxwell's distribution in two dimensions", [](Report& report) {
                                   checkMaxwell(report, true, report.quick() ? 1500.0 : 4000.0);
                                   checkMaxwell(report, false, report.quick() ? 20'000.0 : 100'000.0);
                               }});

/// Fewer molecules that stand for as many real ones.
std::vector<std::string> thinned(const Report& report, double scale = 1e19)
{
    return report.quick() ? std::vector<std::string>{"gas.count=1250", "world.scale=" + std::to_string(4.0 * scale)}
                          : std::vector<std::string>{};
}

const Registration gasAdiabatic({"gas-adiabatic", "TV = constant for two degrees of freedom", [](Report& report) {
                                     Trial gas(shipped("adiabatic-compression", thinned(report)), 2e-4);
                                     const double before = meanFrom(gas.at(2e-3), "gauge.pressure", 2e-4);
                                     gas.runUntil(0.016);
                                     report.near("volume", 1e3 * gas["gauge.volume"], 1.0, 1e-4, "L");
                                     report.near("temperature", gas["gauge.kelvin"], 600.0, 18.0, "K");
                                     report.near("work", gas["piston.work"], 207.0, 0.06 * 207.0, "J");
                                     report.near("pressure over that at the start",
                                                 meanFrom(gas, "gauge.pressure", 0.012) / before, 4.0, 0.2);
                                     checkNothingIsAmiss(report, "", gas);
                                 }});

const Registration
    gasBoyle({"gas-boyle", "Boyle's law", [](Report& report) {
                  std::vector<std::string> changes = thinned(report);
                  changes.emplace_back("piston.wait=5ms");
                  Trial gas(shipped("boyle", changes), 2e-4);
                  report.near("at 2 L", 1e-3 * meanFrom(gas.at(5e-3), "gauge.pressure", 2e-4), 101.0, 2.0, "kPa");
                  report.near("at 1 L", 1e-3 * meanFrom(gas.at(0.019), "gauge.pressure", 0.015), 203.0, 4.0, "kPa");
                  report.near("highest temperature", most(gas.readings("gauge.kelvin")), 293.15, 0.05, "K");
                  checkNothingIsAmiss(report, "", gas);
              }});

void checkAmontons(Report& report)
{
    std::vector<Vec2> points;
    for (const auto& [celsius, stated] : {std::pair(0, 94.0), {20, 101.0}, {60, 115.0}, {100, 129.0}}) {
        const std::string degrees = std::to_string(celsius);
        Trial gas(
            shipped("amontons", {"gas.count=400", "world.scale=1.25e20", "world.timeStep=50us", "world.equilibrium=0.9",
                                 "gas.temperature=" + degrees, "box.temperature=" + degrees}),
            2e-4);
        gas.runUntil(report.quick() ? 0.15 : 0.6);
        points.push_back(
            {meanFrom(gas, "box.gasTemperature", 0.0) - zeroCelsius, 1e-3 * meanFrom(gas, "box.pressure", 0.0)});
        report.near("pressure at " + degrees + " °C", points.back().y, stated, 0.02 * stated, "kPa");
    }
    Vec2 centre;
    for (const Vec2 point : points) {
        centre = centre + point * (1.0 / points.size());
    }
    Vec2 spread;
    for (const Vec2 point : points) {
        spread = spread + (point - centre) * (point.x - centre.x);
    }
    report.near("no pressure at", centre.x - centre.y * spread.x / spread.y, -zeroCelsius, 5.0, "°C");

    Trial warming(shipped("amontons", thinned(report)), 2e-4);
    report.near("the scene warms up to", meanFrom(warming.at(0.035), "box.gasTemperature", 0.025) - zeroCelsius, 100.0,
                report.quick() ? 20.0 : 10.0, "°C");
    checkNothingIsAmiss(report, "", warming);
}

const Registration gasAmontons({"gas-amontons", "Amontons's law", checkAmontons});

const Registration
    gasTwoChambers({"gas-two-chambers", "Knudsen's thermal transpiration: n·√T is equal", [](Report& report) {
                        Trial boxes(shipped("two-chambers"), 1e-3);
                        boxes.runUntil(report.quick() ? 0.4 : 2.0);
                        report.near("cold over hot count",
                                    meanFrom(boxes, "left.count", 0.03) / meanFrom(boxes, "right.count", 0.03),
                                    std::numbers::sqrt2, 0.03 * std::numbers::sqrt2);
                        report.near("cold gas", meanFrom(boxes, "left.kelvin", 0.03), 300.0, 9.0, "K");
                        report.near("hot gas", meanFrom(boxes, "right.kelvin", 0.03), 600.0, 18.0, "K");
                        checkNothingIsAmiss(report, "", boxes);
                    }});

/// A piston pumps molecules into a needle-sharp spike and past the ends of crossed walls.
void checkLongRun(Report& report, bool collisions, double steps)
{
    constexpr double count = 6.0;
    constexpr double step = 3e-6;
    Scene scene = gasCylinder({}, {{"count", count}, {"collisions", collisions}, {"diameter", 0.004}},
                              {{"mode", "moved"}, {"travel", 0.09}, {"speed", 80.0}, {"returns", true}});
    scene.apply(
        {"cylinder", "points",
         Points{{0.05, 0.02}, {0.32, 0.02}, {0.32, 0.12}, {0.05, 0.12}, {0.001, 0.119}, {0.05, 0.115}, {0.02, 0.07}}});
    scene.apply({"cylinder", "walls", "heated"});
    removeItems(scene, {"gauge"});
    addItem(scene, "cross", "wall", {{"points", Points{{0.06, 0.02}, {0.09, 0.08}, {0.09, 0.05}, {0.05, 0.08}}}});
    Trial gas(scene, steps * step / 1000.0);
    gas.runUntil(steps * step);
    const std::string name =
        std::to_string(std::lround(steps)) + (collisions ? " steps of discs: " : " steps of points: ");
    report.near(name + "fewest in the chamber", least(gas.readings("cylinder.count")), count, 0.0);
    addItem(scene, "gauge", "gauge", {{"position", Vec2{0.11, 0.1}}});
    gas.change(scene);
    report.near(name + "in front of the piston", gas["gauge.count"], count, 0.0);
}

void checkInsulatedRun(Report& report, bool collisions, double steps)
{
    Scene scene = emptyGas({{"gravity", 2e5}});
    addItem(scene, "star", "chamber", {{"points", starOutline()}, {"walls", "insulated"}});
    addItem(scene, "gas", "gas",
            {{"position", Vec2{0.2, 0.125}}, {"count", 6.0}, {"collisions", collisions}, {"diameter", 0.004}});
    Trial gas(scene, steps * 3e-6 / 1000.0);
    gas.runUntil(steps * 3e-6);
    const std::vector<double> energies = gas.readings("ledger.energy");
    const std::string name = collisions ? "insulated discs: " : "insulated points: ";
    report.atMost(name + "change of energy", most(energies) / least(energies) - 1.0, 1e-9);
    report.near(name + "fewest in the chamber", least(gas.readings("star.count")), 6.0, 0.0);
}

const Registration gasLongRuns({"gas-long-runs", "Conservation of molecules and energy", [](Report& report) {
                                    for (const bool collisions : {false, true}) {
                                        const double quick = collisions ? 4e4 : 2e5;
                                        checkLongRun(report, collisions, report.quick() ? quick : 1e7);
                                        checkInsulatedRun(report, collisions, report.quick() ? quick : 1e7);
                                    }
                                }});

void checkMixtures(Report& report)
{
    Trial gases(shipped("gas-diffusion"), 2e-4);
    report.near("helium on the right before the divider goes", gases.at(9e-4)["heliumRight.count"], 0.0, 0.0);
    gases.runUntil(0.03);
    for (const auto& [gas, speed] : {std::pair<std::string, double>("helium", 1117.0), {"nitrogen", 422.0}}) {
        report.near(gas + " on the right", meanFrom(gases, gas + "Right.count", 0.02), 500.0, 40.0);
        report.near(gas + ": rms speed", meanFrom(gases, gas + ".rmsSpeed", 0.0), speed, 0.01 * speed, "m/s");
    }
    checkNothingIsAmiss(report, "", gases);
}

const Registration gasDiffusion({"gas-diffusion", "Equipartition: v² = 2RT/M", checkMixtures});

void checkBrownian(Report& report)
{
    Trial gas(shipped("brownian-motion", {"gas.count=400", "world.timeStep=50us", "particle.diameter=0.04"}), 2e-4);
    std::vector<double> squares = gas.at(report.quick() ? 0.15 : 0.6).readings("particle.speed");
    std::ranges::transform(squares, squares, squares.begin(), std::multiplies{});
    report.near("rms speed of the particle", std::sqrt(mean(squares)), 59.0, 0.1 * 59.0, "m/s");
    report.atLeast("its least distance from the floor", least(gas.readings("particle.y")) - 0.002, 0.02 - 1e-6, "m");

    Trial scene(shipped("brownian-motion"), 2e-4);
    report.near("rms speed of the gas", meanFrom(scene.at(3e-3), "gas.rmsSpeed", 0.0), 417.0, 0.02 * 417.0, "m/s");
    checkNothingIsAmiss(report, "", scene);
}

const Registration gasBrownian({"gas-brownian", "Equipartition: v² = 2RT/M", checkBrownian});

const Registration gasBarometric({"gas-barometric", "The barometric formula", [](Report& report) {
                                      Trial gas(shipped("barometric-column", {"world.timeStep=20us"}), 1e-4);
                                      gas.runUntil(report.quick() ? 0.008 : 0.03);
                                      const double ratio =
                                          meanFrom(gas, "bottom.count", 3e-3) / meanFrom(gas, "top.count", 3e-3);
                                      report.near("the density halves every",
                                                  12.0 * std::numbers::ln2 / std::log(ratio), 6.03, 0.3, "cm");
                                      checkNothingIsAmiss(report, "", gas);
                                  }});

/// In an insulated gas, a sudden doubling of the load ends at three quarters of the volume: U + pV is kept, and U = pV.
void checkLoadedPiston(Report& report)
{
    const Values world{{"timeStep", 2e-5}};
    const double load = 1e-3 * 1000.0 * 2.5e19 * boltzmann * 293.15 / 2e-3;
    Scene scene = gasCylinder(world, {}, {{"mode", "loaded"}, {"load", 2.0 * load}});
    Trial sudden(scene, 2e-4);
    report.near("volume under twice the load", 1e3 * meanFrom(sudden.at(0.04), "gauge.volume", 0.02), 1.5, 0.03, "L");
    report.near("work over load times distance",
                sudden["ledger.work"] / (2e3 * load * 0.01 * sudden["piston.distance"]), 1.0, 1e-6);
    checkNothingIsAmiss(report, "insulated: ", sudden);

    scene.apply({"cylinder", "walls", "heated"});
    scene.apply({"cylinder", "temperature", 1.5 * 293.15 - zeroCelsius});
    scene.apply({"piston", "load", 1.5 * load});
    Trial heated(scene, 2e-4);
    report.near("volume at 1.5 times the load and temperature", 1e3 * meanFrom(heated.at(0.05), "gauge.volume", 0.01),
                2.0, 0.04, "L");
    checkNothingIsAmiss(report, "heated: ", heated);
}

const Registration gasLoaded({"gas-loaded-piston", "The first law, and pV = NkT", checkLoadedPiston});

} // namespace
} // namespace enthalpia::validation
