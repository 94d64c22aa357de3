#include "simcore/lab/network/cushion.h"

#include "simcore/thermo/roots.h"

#include <cmath>
#include <utility>

namespace enthalpia::network {
namespace {

constexpr double strainTolerance = 1e-6;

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
Attempt findRise(const Volume& volume, thermo::HeatSink sink)
{
    Attempt latest = flashAbove(volume, sink, 0.0);
    const double tolerance = strainTolerance * volume.cushion;
    if (std::abs(latest.error) <= tolerance) {
        return latest;
    }
    bool probing = false;
    const auto step = [&](double rise) {
        const Attempt last = std::exchange(latest, flashAbove(volume, sink, rise));
        const double slope = std::max(1.0, (latest.error - last.error) / (rise - last.rise));
        probing = !probing && std::abs(latest.error) > 0.5 * std::abs(last.error);
        return thermo::RootStep{latest.error, rise - (probing ? 1e-5 : 1.0 / slope) * latest.error,
                                std::abs(latest.error) <= tolerance};
    };
    const double farthest = -2.0 * latest.error;
    thermo::findRoot(step, std::max(std::min(0.0, farthest), lowestPressure - volume.ownPressure()),
                     std::max(0.0, farthest), -latest.error);
    return latest;
}

} // namespace

double flashCushioned(Volume& volume, thermo::HeatSink sink)
{
    if (volume.cushion <= 0.0) {
        return thermo::flash(volume.content, volume.pressure, sink);
    }
    const Attempt found = findRise(volume, sink);
    volume.content = found.content;
    volume.surge += found.rise;
    return found.heat;
}

} // namespace enthalpia::network
