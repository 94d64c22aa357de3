#include "simcore/lab/contents/census.h"

#include "simcore/base/constants.h"
#include "simcore/lab/contents/in_parallel.h"
#include "simcore/lab/contents/prefetch.h"
#include "simcore/lab/contents/wet_cell.h"

#include <limits>

namespace enthalpia::lab {
namespace {

/// Σ m·T. A particle that is partly frozen has the temperature of its ice, and its liquid may be much warmer.
double warmthOf(const Portion& particle)
{
    const double mass = particle.matter.totalMass();
    if (particle.frozenMass == 0.0 || particle.frozenShare() > 0.999) {
        return mass * particle.temperature;
    }
    WetCell both{particle};
    both.kind = kindOf(particle.matter);
    both.gasPressure = standardPressure;
    both.iceTemperature = particle.temperature;
    both.findState();
    return both.frozenMass * both.iceTemperature + (mass - both.frozenMass) * both.temperature;
}

Census censusOfRange(const FreeLiquid& liquid, const Region& region, double cell, std::size_t first, std::size_t end)
{
    Census found;
    found.reach.assign(piecesOf(region.high().x - region.low().x, cell) + 1, std::numeric_limits<double>::quiet_NaN());
    Portion all;
    for (std::size_t i = first; i < end; ++i) {
        if (!region.contains(liquid.position(i))) {
            continue;
        }
        prefetchAhead(liquid, i);
        const Vec2 place = liquid.position(i) - region.low();
        const Portion& portion = liquid.portion(i);
        const double mass = portion.matter.totalMass();
        all.matter += portion.matter;
        all.volume += portion.volume;
        all.frozenMass += portion.frozenMass;
        found.warmth += warmthOf(portion);
        found.moment += mass * place.y;
        found.motion += mass * dot(liquid.velocity(i), liquid.velocity(i));
        found.place = found.place.value_or(liquid.position(i));
        if (place.y < 2.0 * cell) {
            double& furthest = found.reach[static_cast<std::size_t>(place.x / cell)];
            furthest = std::fmax(furthest, place.x);
        }
    }
    found.all = all;
    return found;
}

} // namespace

Census censusOf(const FreeLiquid& liquid, const Region& region, double cell)
{
    const Ranges ranges = rangesOfParticles(liquid.count());
    std::vector<Census> parts(ranges.count());
    ranges.forEach([&](int range, std::size_t first, std::size_t end) {
        parts[range] = censusOfRange(liquid, region, cell, first, end);
    });
    Census whole = std::move(parts.front());
    for (const Census& part : std::span(parts).subspan(1)) {
        whole.all.add(part.all);
        whole.warmth += part.warmth;
        whole.moment += part.moment;
        whole.motion += part.motion;
        whole.place = whole.place ? whole.place : part.place;
        std::ranges::transform(whole.reach, part.reach, whole.reach.begin(),
                               [](double a, double b) { return std::fmax(a, b); });
    }
    return whole;
}

} // namespace enthalpia::lab
