#include "simcore/base/constants.h"
#include "tests/validation/trial.h"
#include "tests/validation/validation.h"

#include <algorithm>

namespace enthalpia::validation {
namespace {

/// All that a temperature changes by, in K, and at least 1.
double changeOf(const std::vector<double>& readings)
{
    return readings.empty() ? 1.0 : std::max(most(readings) - least(readings), 1.0);
}

/// The largest difference between two runs in any row, in % of `change`. What `fine` passes through up to `slack` rows
/// earlier or later counts as the same.
double shiftBetween(const std::vector<double>& coarse, const std::vector<double>& fine, double change,
                    std::size_t slack = 0)
{
    double worst = 0.0;
    for (std::size_t row = 0; row < std::min(coarse.size(), fine.size()); ++row) {
        double low = fine[row];
        double high = low;
        for (std::size_t near = row - std::min(row, slack); near <= row + slack && near < fine.size(); ++near) {
            low = std::fmin(low, fine[near]);
            high = std::fmax(high, fine[near]);
        }
        worst = std::fmax(worst, std::fmax(low - coarse[row], coarse[row] - high));
    }
    return 100.0 * worst / change;
}

Scene halved(Scene scene)
{
    scene.apply({"world", "particleSize", 0.5 * scene.item("world").number("particleSize")});
    return scene;
}

/// A scene that has run with its own particles and with ones of half the size.
struct Halving {
    Halving(const Scene& scene, double seconds, double interval)
        : coarse(scene, interval), fine(halved(scene), interval)
    {
        coarse.runUntil(seconds);
        fine.runUntil(seconds);
    }

    double shiftOf(const std::string& channel, std::size_t slack = 0) const
    {
        std::vector<double> rows = coarse.series(channel);
        // The first grams may lie anywhere on the floor, on warmer or colder glass. And while one step's drops are over
        // 3 % of all, it matters in which step they land.
        if (channel == "receiver.temperature") {
            const std::vector<double> masses = fine.series("receiver.mass");
            const auto filling = std::ranges::adjacent_find(
                masses, [](double mass, double next) { return mass > 0.005 && next < 1.03 * mass; });
            std::fill_n(rows.begin(), filling - masses.begin(), NAN);
        }
        return shiftBetween(rows, fine.series(channel), changeOf(fine.readings(channel)), slack);
    }

    Trial coarse;
    Trial fine;
};

void checkTemperatures(Report& report, const std::string& name, const Halving& halving, std::size_t slack = 0)
{
    std::pair<double, std::string> worst{-1.0, ""};
    for (const Channel& channel : channelsOf(halving.coarse.scene())) {
        if (channel.kind->quantity == Quantity::Temperature) {
            worst = std::max(worst, {halving.shiftOf(channel.name(), slack), channel.name()});
        }
    }
    report.atMost(name + ", most at " + worst.second, worst.second.empty() ? NAN : worst.first, 3.0, "%");
}

// The first vapour makes the readings jump, and can come one step earlier or later.
void checkStill(Report& report, const char* name, const std::vector<std::string>& assignments, double seconds)
{
    checkTemperatures(report, describe(assignments) + name + " within a step",
                      Halving(shipped(name, assignments), seconds, 1.0), 1);
}

// The cold current is a jump of 60 K, which finer particles only make steeper. It arrives after 3.4 s, so 0.1 s is 3 %.
void checkMixing(Report& report)
{
    checkTemperatures(report, "mixing within 0.1 s", Halving(shipped("mixing"), 20.0, 0.05), 2);
}

/// Adds thermometers at these places, `rise` above `top`, and their mean as a formula with this id.
void addMeanAcross(Scene& scene, const std::string& id, const std::vector<double>& places, double rise)
{
    const double height = scene.item("top").point("position").y + rise;
    std::string sum = "0";
    for (std::size_t i = 0; i < places.size(); ++i) {
        addItem(scene, id + std::to_string(i), "thermometer", {{"position", Vec2{places[i], height}}});
        sum += " + " + id + std::to_string(i) + ".temperature";
    }
    addItem(scene, id, "formula",
            {{"position", Vec2{}}, {"expression", '(' + sum + ") / " + std::to_string(places.size())}});
}

/// Runs of a chaotic scene, which differ by a millikelvin in the room.
class Ensemble {
public:
    Ensemble(Scene scene, int count, double seconds)
    {
        const double celsius = scene.item("room").number("temperature") - zeroCelsius;
        for (int i = 0; i < count; ++i) {
            scene.apply({"room", "temperature", celsius + 0.001 * i});
            m_runs.emplace_back(scene, seconds / 150.0).at(seconds);
        }
    }

    /// Over time and runs.
    double meanOf(const std::string& channel) const
    {
        std::vector<double> means;
        std::ranges::transform(m_runs, std::back_inserter(means),
                               [&](const Trial& run) { return mean(run.readings(channel)); });
        return mean(means);
    }

    double changeIn(const std::string& channel) const { return changeOf(m_runs.front().readings(channel)); }

    /// The largest difference from the first run, in %.
    double spreadOf(const std::string& channel) const
    {
        double worst = 0.0;
        for (const Trial& run : m_runs) {
            worst =
                std::max(worst, shiftBetween(run.series(channel), m_runs.front().series(channel), changeIn(channel)));
        }
        return worst;
    }

private:
    std::vector<Trial> m_runs;
};

void checkMeans(Report& report, const std::string& name, const Ensemble& coarse, const Ensemble& fine,
                const std::vector<std::string>& channels)
{
    const std::string meanName = name + ", mean of ";
    for (const std::string& channel : channels) {
        report.atMost(meanName + channel,
                      100.0 * std::abs(coarse.meanOf(channel) - fine.meanOf(channel)) / fine.changeIn(channel), 3.0,
                      "%");
    }
}

// The jet and the floes are chaotic, so the crust is read at several places beside the jet.
Scene nitrogenOn(double celsius)
{
    Scene scene = shipped("liquid-nitrogen");
    scene.apply({"water", "temperature", celsius});
    const double halfParticle = 0.5 * scene.item("world").number("particleSize");
    for (const auto& [id, rise] : {std::pair{"across", 0.0}, {"higher", halfParticle}, {"lower", -halfParticle}}) {
        addMeanAcross(scene, id, {0.2, 0.225, 0.25, 0.275, 0.325, 0.35, 0.375, 0.4}, rise);
    }
    return scene;
}

void checkNitrogen(Report& report)
{
    const auto check = [&](const std::string& name, const Scene& scene, const std::vector<std::string>& channels) {
        std::pair runs{Ensemble(scene, 8, 300.0), Ensemble(halved(scene), 2, 300.0)};
        report.atLeast(name + ", top.temperature between runs of one size", runs.first.spreadOf("top.temperature"), 3.0,
                       "%");
        checkMeans(report, name, runs.first, runs.second, channels);
        return runs;
    };
    check("liquid-nitrogen on 8 °C", nitrogenOn(8.0), {"bowl.temperature", "bottom.temperature", "across.value"});

    // Here the crust's underside, a jump of 25 K, lies at the height of top.
    const std::string name = "liquid-nitrogen on 40 °C";
    const auto [coarse, fine] = check(name, nitrogenOn(40.0), {"bowl.temperature", "bottom.temperature"});
    const double across = coarse.meanOf("across.value");
    const double beyond = std::max({fine.meanOf("higher.value") - across, across - fine.meanOf("lower.value"), 0.0});
    report.atMost(name + ", mean of across.value within half a particle",
                  100.0 * beyond / fine.changeIn("across.value"), 3.0, "%");
}

// The figure rocks on its melt, and sinks by whole particles.
void checkWax(Report& report)
{
    const Scene scene = shipped("melt-and-unmelt");
    checkMeans(report, "melt-and-unmelt", {scene, 2, 750.0}, {halved(scene), 1, 750.0},
               {"wax.temperature", "plate.temperature", "tray.temperature"});
}

void checkParticleSizes(Report& report)
{
    constexpr int rows = 200;
    for (const auto& [name, seconds] : {std::pair{"kettle", 2800.0},
                                        {"pressure-cooker", 1200.0},
                                        {"calorimeter", 120.0},
                                        {"heat-pump", 1200.0},
                                        {"fridge", 7200.0},
                                        {"convection", 200.0},
                                        {"thermosiphon", 3600.0},
                                        {"heat-pipe", 600.0},
                                        {"siphon", 60.0},
                                        {"fog-and-frost", 1800.0},
                                        {"black-and-shiny", 1800.0}}) {
        checkTemperatures(report, name, Halving(shipped(name), seconds, seconds / rows));
    }
    checkMixing(report);
    checkStill(report, "still", {}, 3600.0);
    checkStill(report, "still", {"burner.power=1000", "wash.abv=30"}, 2400.0);
    checkStill(report, "fractionating-column", {}, 3600.0);
    checkTemperatures(report, "pond", Halving(shipped("pond"), 10.0 * 86400.0, 1800.0));
    checkNitrogen(report);
    checkWax(report);
}

const Registration particleSizeCase({"particle-size", "The same scene with particles of half the size",
                                     checkParticleSizes, false});

} // namespace
} // namespace enthalpia::validation
