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

/// The largest difference between two runs in any row, in % of `change`.
double shiftBetween(const std::vector<double>& coarse, const std::vector<double>& fine, double change)
{
    std::vector<double> shifts;
    for (std::size_t row = 0; row < std::min(coarse.size(), fine.size()); ++row) {
        if (std::isfinite(coarse[row] - fine[row])) {
            shifts.push_back(std::abs(coarse[row] - fine[row]));
        }
    }
    return shifts.empty() ? 0.0 : 100.0 * most(shifts) / change;
}

/// The mean of each `count` rows in turn; NaN where one has no reading.
std::vector<double> meansOf(const std::vector<double>& rows, std::ptrdiff_t count)
{
    std::vector<double> means;
    for (auto first = rows.begin(); rows.end() - first >= count; first += count) {
        means.push_back(mean({first, first + count}));
    }
    return means;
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

    double shiftOf(const std::string& channel, int rowsInMean = 1) const
    {
        return shiftBetween(meansOf(coarse.series(channel), rowsInMean), meansOf(fine.series(channel), rowsInMean),
                            changeOf(fine.readings(channel)));
    }

    Trial coarse;
    Trial fine;
};

void checkTemperatures(Report& report, const std::string& name, const Halving& halving, int rowsInMean = 1)
{
    std::pair<double, std::string> worst;
    for (const Channel& channel : channelsOf(halving.coarse.scene())) {
        if (channel.kind->quantity == Quantity::Temperature) {
            worst = std::max(worst, {halving.shiftOf(channel.name(), rowsInMean), channel.name()});
        }
    }
    report.atMost(name + ", most at " + worst.second, worst.first, 3.0, "%");
}

// The first vapour and the first drops come up to a step apart, while the readings rise steeply. So these are means
// over a minute, and the receiver has every second checked once it holds a few grams.
void checkStill(Report& report, const std::vector<std::string>& assignments, double seconds)
{
    const std::string name = describe(assignments) + "still";
    const Halving halving(shipped("still", assignments), seconds, 1.0);
    checkTemperatures(report, name + " by the minute", halving, 60);

    const std::vector<double> masses = halving.fine.series("receiver.mass");
    const auto filling = std::ranges::find_if(masses, [](double mass) { return mass > 0.005; }) - masses.begin();
    const std::vector<double> fine = halving.fine.series("receiver.temperature");
    std::vector<double> coarse = halving.coarse.series("receiver.temperature");
    std::copy_n(fine.begin(), filling, coarse.begin());
    report.atMost(name + ", receiver.temperature from 5 g on",
                  shiftBetween(coarse, fine, changeOf(halving.fine.readings("receiver.temperature"))), 3.0, "%");
}

// The plume of air over the pond sways from bank to bank, and the two runs do not sway in step. That moves the ice's
// temperature at one place by ±0.4 K at either size, so the top is taken as the mean across the pond.
void checkPondTemperatures(Report& report)
{
    Scene scene = shipped("pond");
    const double height = scene.item("top").point("position").y;
    std::string sum = "0";
    constexpr int places = 9;
    for (int i = 0; i < places; ++i) {
        const std::string id = "top" + std::to_string(i);
        addItem(scene, id, "thermometer", {{"position", Vec2{0.8 + 0.4 * i, height}}});
        sum += " + " + id + ".temperature";
    }
    addItem(scene, "across", "formula",
            {{"position", Vec2{}}, {"expression", '(' + sum + ") / " + std::to_string(places)}});
    const Halving halving(scene, 10.0 * 86400.0, 1800.0);
    report.atMost("pond, mean at the height of top", halving.shiftOf("across.value"), 3.0, "%");
    for (const std::string channel : {"middle.temperature", "bottom.temperature", "pond.temperature"}) {
        report.atMost("pond, " + channel, halving.shiftOf(channel), 3.0, "%");
    }
}

// The jet and the floes are chaotic: a millikelvin at the start changes the readings as much as halving does. So this
// takes the mean over time and over such runs.
void checkNitrogen(Report& report)
{
    const auto runsOf = [](Scene scene, int count) {
        std::vector<std::vector<double>> runs;
        for (int i = 0; i < count; ++i) {
            scene.apply({"water", "temperature", scene.item("water").number("temperature") - zeroCelsius + 0.001});
            runs.push_back(Trial(scene, 2.0).at(240.0).series("bottom.temperature"));
        }
        return runs;
    };
    const auto meanOf = [](const std::vector<std::vector<double>>& runs) {
        std::vector<double> means;
        std::ranges::transform(runs, std::back_inserter(means), mean);
        return mean(means);
    };
    // One run's mean scatters by 2 % of the change, so it takes this many to know the difference to about 1 %.
    const auto coarse = runsOf(shipped("liquid-nitrogen"), 8);
    const auto fine = runsOf(halved(shipped("liquid-nitrogen")), 6);
    const double change = changeOf(fine.front());
    std::vector<double> scatter;
    std::ranges::transform(coarse, std::back_inserter(scatter),
                           [&](const auto& run) { return shiftBetween(run, coarse.front(), change); });
    report.atLeast("liquid-nitrogen, bottom.temperature between runs of one size", most(scatter), 3.0, "%");
    report.atMost("liquid-nitrogen, mean of bottom.temperature",
                  100.0 * std::abs(meanOf(coarse) - meanOf(fine)) / change, 3.0, "%");
}

void checkParticleSizes(Report& report)
{
    constexpr int rows = 200;
    for (const auto& [name, seconds] :
         {std::pair{"kettle", 2800.0}, {"heat-pump", 1200.0}, {"pressure-cooker", 1200.0}, {"calorimeter", 120.0}}) {
        checkTemperatures(report, name, Halving(shipped(name), seconds, seconds / rows));
    }
    // Its first row comes after the stirring has begun. Before that, a front passes that no cell resolves.
    checkTemperatures(report, "mixing", Halving(shipped("mixing"), 120.0, 6.0));
    checkStill(report, {}, 3600.0);
    checkStill(report, {"burner.power=1000", "wash.abv=30"}, 2400.0);
    checkPondTemperatures(report);
    checkNitrogen(report);
}

const Registration particleSizeCase({"particle-size", "The same scene with particles of half the size",
                                     checkParticleSizes, false});

} // namespace
} // namespace enthalpia::validation
