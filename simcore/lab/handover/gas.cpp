#include "simcore/lab/handover/stages.h"
#include "simcore/thermo/flash.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

/// For each compartment of the earlier world, how much of a space's gas comes from it, and how warm that was.
struct Origin {
    double cells = 0.0;
    double temperatureSum = 0.0;
};

std::map<int, Origin> originsOf(const Handover& handover, int space)
{
    // Even a space that is full of liquid has a pressure to inherit.
    constexpr double leastWeight = 1e-3;
    const World& earlier = handover.earlier;
    std::map<int, Origin> origins;
    for (const int cell : handover.next.compartments.cellsOf(space)) {
        const std::optional<Vec2> source = handover.motions.sourceOf(handover.next.barriers.grid().centre(cell));
        const int compartment = source ? earlier.compartments.at(*source) : Compartments::solid;
        if (source && compartment != Compartments::solid) {
            const double weight = std::max(1.0 - handover.next.liquidCells.fillOf(cell), leastWeight);
            origins[compartment].cells += weight;
            origins[compartment].temperatureSum += weight * earlier.air.temperature(earlier.air.grid().cellAt(*source));
        }
    }
    return origins;
}

void inheritSpace(const Handover& handover, int space)
{
    const World& earlier = handover.earlier;
    const std::map<int, Origin> origins = originsOf(handover, space);
    if (origins.empty()) {
        return;
    }
    network::Node& node = handover.next.plumbing.node(Plumbing::nodeOf(space));
    double cells = 0.0;
    for (const auto& [compartment, origin] : origins) {
        cells += origin.cells;
    }
    Parcel content{.temperature = 0.0};
    node.pressure = 0.0;
    for (const auto& [compartment, origin] : origins) {
        network::Cell source = earlier.plumbing.node(Plumbing::nodeOf(compartment));
        if (compartment == Compartments::room) {
            source.content =
                thermo::equilibriumAt(source.content.matter, origin.temperatureSum / origin.cells, source.pressure);
            source.volume = source.content.volume;
        }
        const double share = origin.cells / cells;
        content.add(source.content, share * node.volume / source.volume);
        content.temperature += share * source.content.temperature;
        node.pressure += share * source.pressure;
    }
    node.content = content;
    thermo::flash(node.content, node.pressure);

    const int largest =
        std::ranges::max_element(origins, {}, [](const auto& entry) { return entry.second.cells; })->first;
    if (largest >= 0) {
        handover.next.spaces.takeOver(space, earlier.spaces, largest);
        handover.next.solids.takeOver(handover.next.radiators[space], earlier.solids, earlier.radiators[largest]);
    }
}

} // namespace

void handOverGas(const Handover& handover)
{
    World& next = handover.next;
    next.gatherLiquid();
    next.spaces.fitToLiquid();
    for (int space = 0; space < next.compartments.spaceCount(); ++space) {
        inheritSpace(handover, space);
    }
    next.gatherLiquid();
    std::vector<Matter> gases(handover.earlier.compartments.spaceCount());
    for (int space = 0; space < std::ssize(gases); ++space) {
        gases[space] = handover.earlier.plumbing.node(Plumbing::nodeOf(space)).content.gas();
    }
    const auto sourceOf = [&](Vec2 point) {
        const std::optional<Vec2> source = handover.motions.sourceOf(point);
        return source && holdsDisplacedVapour(handover, *source) ? std::nullopt : source;
    };
    if (next.air.takeOver(handover.earlier.air, sourceOf, gases)) {
        // Long enough to watch the cold air fall out of a fridge.
        constexpr double watchedSeconds = 4.0;
        next.clock.holdRealTime(watchedSeconds);
    }
    next.air.giveWayTo(next.liquidCells);
    for (int space = 0; space < next.compartments.spaceCount(); ++space) {
        next.spaces.showInAirGrid(space, 1.0);
    }
}

} // namespace enthalpia::lab
