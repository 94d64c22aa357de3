#include "tests/network/apparatus.h"
#include "tests/validation/validation.h"

#include <string>

namespace enthalpia::validation {
namespace {

using namespace network;
using namespace network::testing;

/// Runs each network for so many steps, the last third with its heaters off.
void runNetworks(Report& report, unsigned count, double step, int steps, const std::string& at)
{
    double missedMass = 0.0;
    double missedEnergy = 0.0;
    double highestPressure = 0.0;
    long mostSweeps = 0;
    Statistics total;
    // NaN must win, and std::max would drop it.
    const auto raise = [](double& most, double value) { most = value <= most || std::isnan(most) ? most : value; };
    for (unsigned seed = 0; seed < count; ++seed) {
        RandomNetwork random(seed);
        for (int i = 0; i < steps; ++i) {
            random.advance(step, 3 * i < 2 * steps);
            forEachCell(*random.network, [&](const Cell& cell) { raise(highestPressure, cell.pressure); });
        }
        raise(missedMass, random.audit.missedMass());
        raise(missedEnergy, random.audit.missedEnergy());
        const Statistics& statistics = random.network->statistics();
        mostSweeps = std::max(mostSweeps, statistics.sweeps);
        total.steps += statistics.steps;
        total.forced += statistics.forced;
    }
    report.atMost("largest error in mass" + at, missedMass, 1e-10, "kg");
    report.atMost("largest error in energy" + at, missedEnergy, 1e-4, "J");
    // The pots are cut off at 130 °C, with 2.7 bar of steam and 1.4 bar of air; one step's heat comes on top.
    report.atMost("highest pressure" + at, highestPressure / 1e5, 10.0, "bar");
    report.atMost("sweeps per advance in the slowest network" + at, static_cast<double>(mostSweeps) / steps,
                  50.0 + 50.0 * step);
    report.atMost("steps forced without converging" + at,
                  100.0 * static_cast<double>(total.forced) / static_cast<double>(total.steps), 0.5, "%");
}

void randomNetworks(Report& report)
{
    const unsigned count = report.quick() ? 40 : 200;
    runNetworks(report, count, 1.0 / 60.0, 900, ", steps of 1/60 s");
    runNetworks(report, count, 1.0, 1200, ", steps of 1 s");
    runNetworks(report, count, 25.0, 48, ", steps of 25 s");
}

const Registration registration({"pipes-random", "Conservation of mass and energy, in seeded random networks",
                                 randomNetworks});

} // namespace
} // namespace enthalpia::validation
