#include "simcore/lab/handover/stages.h"
#include "simcore/lab/parts/own_fluids.h"
#include "simcore/thermo/flash.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

bool isDisplaced(const Handover& handover, std::size_t substance)
{
    return handover.earlier.setting.fluids[substance] != handover.next.setting.fluids[substance];
}

/// Air takes its room.
void removeFromCell(network::Cell& cell, std::size_t substance)
{
    if (cell.content.matter.mass[substance] == 0.0) {
        return;
    }
    const Parcel before = cell.content;
    Matter rest = before.matter;
    rest.mass[substance] = 0.0;
    cell.content = rest.totalMass() > 0.0 ? thermo::equilibriumAt(rest, before.temperature, cell.pressure)
                                          : Parcel{.temperature = before.temperature};
    cell.content.add(thermo::humidAir(before.temperature, cell.pressure, 0.0),
                     std::max(before.volume - cell.content.volume, 0.0));
    thermo::flash(cell.content, cell.pressure);
}

/// Liquids of different kinds do not mix, so a particle or a drop goes as a whole. So does a film, which is slight.
void removeSubstance(World& world, std::size_t substance)
{
    const auto holdsIt = [substance](const Matter& matter) { return matter.mass[substance] > 0.0; };
    for (std::size_t i = world.liquid.count(); i-- > 0;) {
        if (holdsIt(world.liquid.portion(i).matter)) {
            world.liquid.remove(i);
        }
    }
    const Drops drops = std::exchange(world.drops, {});
    for (const Drops::Drop& drop : drops.all()) {
        if (!holdsIt(drop.portion.matter)) {
            world.drops.release(drop.position, drop.velocity, drop.portion);
        }
    }
    for (Surface& surface : world.solids.surfaces()) {
        surface.film = holdsIt(surface.film) ? Matter() : surface.film;
    }
    for (Mouths::Mouth& mouth : world.mouths.all()) {
        mouth.hanging = holdsIt(mouth.hanging.matter) ? Portion() : mouth.hanging;
    }
    for (network::Node& node : world.plumbing.network().nodes()) {
        removeFromCell(node, substance);
    }
    for (network::Run& run : world.plumbing.network().runs()) {
        std::ranges::for_each(run.cells, [substance](network::Cell& cell) { removeFromCell(cell, substance); });
    }
}

} // namespace

bool removeDisplacedFluids(const Handover& handover)
{
    World& earlier = handover.earlier;
    const thermo::FluidSet::InUse use(fluidSetOf(earlier.scene));
    const Matter held = earlier.inventory().total;
    bool found = false;
    for (std::size_t substance = 0; substance < substanceCount; ++substance) {
        if (isDisplaced(handover, substance) && held.mass[substance] != 0.0) {
            removeSubstance(earlier, substance);
            found = true;
        }
    }
    return found;
}

bool holdsDisplacedVapour(const Handover& handover, Vec2 point)
{
    const AirGrid& air = handover.earlier.air;
    for (std::size_t substance = 0; substance < substanceCount; ++substance) {
        if (air.vapour().isAbout(substance) && isDisplaced(handover, substance) &&
            air.vapour().share(substance, air.cellAt(point, Compartments::room)) > 0.0) {
            return true;
        }
    }
    return false;
}

} // namespace enthalpia::lab
