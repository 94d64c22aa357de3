#include "simcore/lab/network/drift.h"

#include "simcore/lab/network/side.h"
#include "simcore/lab/network/stages.h"

#include <cmath>

namespace enthalpia::network {
namespace {

/// m/s at which the flow holds liquid up at the foot of a rising section. The few bubbles in a slug are fast. Where
/// nothing passes through the run, as in a heat pipe, the slug still falls into the slower gas below it.
double upholdingSpeed(const Link& link, std::ptrdiff_t i, double seconds)
{
    const double own = link.sections[i].carrySpeed;
    const double passing = std::min(std::abs(link.entered.totalMass()), std::abs(link.left.totalMass()));
    if (i == 0 || passing >= 0.1 * std::abs(link.sections[i].massFlow) * seconds) {
        return own;
    }
    const Section& below = link.sections[i - 1];
    return std::min(own, below.dueLiquid > 0.0 ? below.carrySpeed : std::abs(below.volumeFlow) / below.area);
}

/// Swaps across the face between two sides, at what `upholding` leaves of the drift on `slope`.
void swapAcross(const Side& upper, const Side& lower, const Section& slope, double upholding, double seconds)
{
    const double courant = (slope.driftSpeed - upholding) * seconds / slope.pipe().length;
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
        swapAcross(side(count), side(count - 1), link.sections.back(), link.sections.back().carrySpeed,
                   circuit.seconds);
    }
    for (auto i = count - 1; i >= 0; --i) {
        if (fallsFreely(i) && !link.isDip(i)) {
            swapAcross(side(i), side(i - 1), link.sections[i], upholdingSpeed(link, i, circuit.seconds),
                       circuit.seconds);
        }
    }
    if (link.sections.front().rise < 0.0) {
        swapAcross(side(-1), side(0), link.sections.front(), link.sections.front().carrySpeed, circuit.seconds);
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
