#include "simcore/lab/network/drift.h"

#include "simcore/lab/network/side.h"
#include "simcore/lab/network/stages.h"

#include <cmath>

namespace enthalpia::network {
namespace {

/// Swaps across the face between two sides, at the speed that the flow through `slope` leaves of its drift.
void swapAcross(const Side& upper, const Side& lower, const Section& slope, double seconds)
{
    const double courant = (slope.driftSpeed - slope.carrySpeed) * seconds / slope.pipe().length;
    if (courant <= 0.0) {
        return;
    }
    const double size = slope.cell->volume;
    const double volume =
        std::min({upper.volumeOf(Phase::Liquid), lower.volumeOf(Phase::Gas), size}) * courant / (1.0 + courant);
    if (volume > 1e-6 * size) {
        swapPhases(upper, lower, volume);
    }
}

void driftAlong(Circuit& circuit, Link& link)
{
    const auto count = std::ssize(link.sections);
    const auto side = [&](std::ptrdiff_t index) { return Side(circuit, link, index); };
    // A stage lets go of its liquid in trickle() only.
    const auto fallsFreely = [&](std::ptrdiff_t index) {
        return link.sections[index].rise > 0.0 && !link.sections[index].isStage();
    };
    if (link.sections.back().rise > 0.0) {
        swapAcross(side(count), side(count - 1), link.sections.back(), circuit.seconds);
    }
    for (auto i = count - 1; i >= 0; --i) {
        if (fallsFreely(i) && !link.isDip(i)) {
            swapAcross(side(i), side(i - 1), link.sections[i], circuit.seconds);
        }
    }
    if (link.sections.front().rise < 0.0) {
        swapAcross(side(-1), side(0), link.sections.front(), circuit.seconds);
    }
}

} // namespace

void drift(Circuit& circuit)
{
    for (Link& link : circuit.links) {
        if (!link.sections.empty()) {
            trickle(circuit, link);
            driftAlong(circuit, link);
        }
    }
}

} // namespace enthalpia::network
