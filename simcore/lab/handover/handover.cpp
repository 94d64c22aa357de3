#include "simcore/lab/handover/handover.h"

#include "simcore/lab/handover/stages.h"
#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/own_fluids.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

bool haveSameWalls(const World& a, const World& b)
{
    const auto gridsOf = [](const Setting& setting) {
        return std::tuple(setting.size, setting.depth, setting.particleSize, setting.airCell);
    };
    const auto isSame = [](const Segment& one, const Segment& other) {
        return one.from == other.from && one.to == other.to;
    };
    return gridsOf(a.setting) == gridsOf(b.setting) && a.plan.solidPoints == b.plan.solidPoints &&
           std::ranges::equal(a.plan.barriers, b.plan.barriers, isSame);
}

bool haveSamePlan(const World& a, const World& b)
{
    return std::ranges::all_of(partKinds(), [&](const PartKind& kind) {
        return !kind.plan ||
               std::ranges::equal(a.scene.itemsOf(kind.description.key), b.scene.itemsOf(kind.description.key),
                                  [](const Item* one, const Item* other) { return isBuiltAlike(*one, *other); });
    });
}

/// A starting condition whose place has only gone along with its vessel is still the same one.
bool goesOn(const Item& earlier, const Item& next, const Motions& motions)
{
    return earlier.kind == next.kind && std::ranges::all_of(next.kind->properties, [&](const Property& property) {
               const Value& before = earlier.value(property.key);
               const auto* place = std::get_if<Vec2>(&before);
               return !property.renews || before == next.value(property.key) ||
                      (place && motions.isWithinChangedWall(*place));
           });
}

void handOverBodies(const Handover& handover, const Part& earlier, const Part& next)
{
    const int abreast = next.bodiesAbreast();
    const int rowsBefore = earlier.share().bodies / abreast;
    const int rows = next.share().bodies / abreast;
    for (int i = 0; i < next.share().bodies && rowsBefore > 0; ++i) {
        const auto row = static_cast<int>((std::floor(1.0 * i / abreast) + 0.5) * rowsBefore / rows);
        handover.next.solids.takeOver(next.share().firstBody + i, handover.earlier.solids,
                                      earlier.share().firstBody + row * abreast + i % abreast);
    }
}

/// Condensate stays on a skin that is cut up as before, and drops off any other.
void handOverFilms(const Handover& handover, const Part& earlier, const Part* next)
{
    for (int i = 0; i < earlier.share().surfaces; ++i) {
        const Surface& surface = handover.earlier.solids.surfaces()[earlier.share().firstSurface + i];
        if (next && next->share().surfaces == earlier.share().surfaces) {
            handover.next.solids.surfaces()[next->share().firstSurface + i].film = surface.film;
        } else if (surface.film.totalMass() > 0.0) {
            const thermo::PhaseState state = thermo::liquidState(surface.film, handover.next.setting.roomPressure,
                                                                 handover.earlier.solids.temperature(surface.body));
            handover.earlier.drops.release(surface.point, {}, {surface.film, state.volume, state.temperature});
        }
    }
}

/// Whether a denser liquid has a lighter one right beside it, as when a divider has gone.
bool liesSideBySide(const std::vector<WetCell>& cells)
{
    constexpr double leastStep = 2e-3;
    return std::ranges::any_of(cells, [&](const WetCell& cell) {
        return cell.right >= 0 && !cell.hasIce() && !cells[cell.right].hasIce() &&
               std::abs(cell.density() / cells[cell.right].density() - 1.0) > leastStep;
    });
}

/// The tables in use are already those of the next scene, in which the room's vapours may count differently.
Inventory inventoryInItsOwnFluids(const World& world)
{
    const thermo::FluidSet::InUse use(fluidSetOf(world.scene));
    return world.inventory();
}

} // namespace

bool isBuiltAlike(const Item& a, const Item& b)
{
    return a.kind == b.kind && a.id == b.id &&
           (a.values == b.values || std::ranges::all_of(a.kind->properties, [&](const Property& property) {
                return property.live || a.value(property.key) == b.value(property.key);
            }));
}

void handOver(World& earlier, World& next)
{
    const Inventory before = inventoryInItsOwnFluids(earlier);
    const bool sameWalls = haveSameWalls(earlier, next);
    const Handover handover{earlier, next, {earlier, next}, sameWalls, sameWalls && haveSamePlan(earlier, next)};
    const std::size_t particles = earlier.liquid.count();
    const bool displaced = earlier.setting.fluids != next.setting.fluids && removeDisplacedFluids(handover);

    std::map<const Part*, Part*> predecessors;
    for (const auto& part : earlier.parts) {
        const Part* successor = next.findPart(part->item().id);
        if (successor && goesOn(part->item(), successor->item(), handover.motions) &&
            keepsItsFluid(successor->item(), earlier.scene, next.scene)) {
            predecessors[successor] = part.get();
            handOverBodies(handover, *part, *successor);
            handOverFilms(handover, *part, successor);
        } else {
            handOverFilms(handover, *part, nullptr);
            part->leave();
        }
    }

    next.clock = earlier.clock;
    next.ledger = earlier.ledger;
    copyState(earlier.heat, next.heat);
    handOverPipes(handover);
    handOverLiquid(handover);
    next.seeder.avoidLiquid();
    for (const auto& part : next.parts) {
        if (const auto found = predecessors.find(part.get()); found != predecessors.end()) {
            part->succeed(*found->second);
        } else {
            part->arrive();
        }
    }

    const bool refilled = displaced || earlier.liquid.count() != particles || next.liquid.count() != particles;
    if (sameWalls && !refilled) {
        for (int space = 0; space < next.compartments.spaceCount(); ++space) {
            next.plumbing.node(Plumbing::nodeOf(space)) = earlier.plumbing.node(Plumbing::nodeOf(space));
            next.solids.takeOver(next.radiators[space], earlier.solids, earlier.radiators[space]);
        }
        copyState(earlier.spaces, next.spaces);
        copyState(earlier.air, next.air);
        next.motes = earlier.motes;
        next.gatherLiquid();
    } else {
        handOverGas(handover);
        if (next.liquid.count() > 0) {
            next.clock.holdRealTime();
        }
        if (!sameWalls && liesSideBySide(next.liquidCells.cells())) {
            // One slides under the other too slowly to count as bulk motion.
            constexpr double slidingSeconds = 3.0;
            next.clock.holdRealTime(slidingSeconds);
        }
    }
    next.ledger.receive(next.inventory().total - before.total);
}

} // namespace enthalpia::lab
