#include "simcore/lab/network/cushion.h"

#include "simcore/thermo/roots.h"

#include <cmath>
#include <utility>

namespace enthalpia::network {
namespace {

constexpr double pressureTolerance = 1e-8; // relative; far below the changes from which a Jacobian is found

struct Attempt {
    Parcel content;
    double heat = 0.0;
    double rise = 0.0;  ///< Pa above the volume's own pressure so far
    double error = 0.0; ///< Pa by which that is too much. It grows at least as fast as the rise.
};

Attempt flashAbove(const Volume& volume, thermo::HeatSink sink, double rise)
{
    Attempt attempt{volume.content, 0.0, rise};
    attempt.content.matter.energy += rise * volume.cell->volume;
    attempt.heat = thermo::flash(attempt.content, volume.ownPressure() + rise, sink);
    // The cell's own size keeps the strain of a nearly empty one small.
    const double size = volume.cell->volume;
    const double strain = std::log((attempt.content.volume + size) / (volume.content.volume + size));
    attempt.error = rise - volume.cushion * strain;
    return attempt;
}

/// By secants. One that spans a kink gains little, and is followed by a short one that finds the slope on its side.
Attempt findRise(const Volume& volume, thermo::HeatSink sink, RiseGuess& guess)
{
    const double least = lowestPressure - volume.ownPressure();
    const double first = std::max(guess.rise, least);
    Attempt latest = flashAbove(volume, sink, first);
    const auto fits = [&] { return std::abs(latest.error) <= pressureTolerance * volume.pressure; };
    bool probing = false;
    const auto step = [&](double rise) {
        const Attempt last = std::exchange(latest, flashAbove(volume, sink, rise));
        guess.slope = std::max(1.0, (latest.error - last.error) / (rise - last.rise));
        probing = !probing && std::abs(latest.error) > 0.5 * std::abs(last.error);
        return thermo::RootStep{latest.error, rise - (probing ? 1e-5 : 1.0 / guess.slope) * latest.error, fits()};
    };
    if (!fits()) {
        const double farthest = std::max(first - 2.0 * latest.error, least);
        thermo::findRoot(step, std::min(first, farthest), std::max(first, farthest),
                         first - latest.error / guess.slope);
    }
    guess.rise = latest.rise;
    return latest;
}

} // namespace

double flashCushioned(Volume& volume, thermo::HeatSink sink, RiseGuess& guess)
{
    if (volume.cushion <= 0.0) {
        return thermo::flash(volume.content, volume.pressure, sink);
    }
    const Attempt found = findRise(volume, sink, guess);
    volume.content = found.content;
    volume.surge += found.rise;
    return found.heat;
}

} // namespace enthalpia::network
