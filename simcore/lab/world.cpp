#include "simcore/lab/world.h"

#include "simcore/lab/heat/touching.h"
#include "simcore/lab/parts/kinds.h"

namespace enthalpia::lab {

World::World(Scene setUp)
    : scene(std::move(setUp)), setting(settingOf(scene)), plan(planOf(scene)),
      barriers(Grid::covering(setting.size, 2.0 * setting.particleSize), plan.barriers),
      compartments(barriers, plan.solidPoints), clock(scene.item("world").number("timeLapse")),
      liquid(setting, barriers), air(setting, barriers, compartments), plumbing(setting, plan, compartments),
      seeder(setting, barriers, compartments, liquid), liquidCells(setting, barriers, compartments),
      loans(liquidCells, plumbing), mouths(setting, barriers, plumbing), spaces(*this)
{
    buildParts();
    joinTouchingSolids(*this);
    gatherLiquid();
    air.giveWayTo(liquidCells);
    spaces.start();
    ledger.open(inventory());
    if (liquid.count() > 0) {
        clock.holdRealTime();
    }
}

void World::buildParts()
{
    for (const PartKind& kind : partKinds()) {
        for (const Item* item : kind.create ? scene.itemsOf(kind.description.key) : std::vector<const Item*>()) {
            const int bodies = solids.bodyCount();
            const auto surfaces = static_cast<int>(solids.surfaces().size());
            Part& part = *parts.emplace_back(kind.create(*item, *this));
            part.setShare(
                {bodies, solids.bodyCount() - bodies, surfaces, static_cast<int>(solids.surfaces().size()) - surfaces});
            m_partsById[item->id] = &part;
            part.configure();
        }
    }
}

void World::gatherLiquid()
{
    liquidCells.gather(liquid);
    liquidCells.findStates(spaces.pressures());
}

Part* World::findPart(std::string_view id) const
{
    const auto found = m_partsById.find(id);
    return found == m_partsById.end() ? nullptr : found->second;
}

Inventory World::inventory() const
{
    Inventory held;
    solids.count(held);
    liquid.count(held);
    drops.count(held);
    air.count(held);
    mouths.count(held);
    held.add(plumbing.network().contents());
    return held;
}

void World::archive(const Archive& archive)
{
    archive.field("clock", clock);
    archive.field("ledger", ledger);
    archive.field("solids", solids);
    archive.field("liquid", liquid);
    drops.archive(archive);
    archive.field("air", air);
    archive.field("network", plumbing.network());
    archive.field("heat", heat);
    mouths.archive(archive);
    spaces.archive(archive);
    for (const auto& part : parts) {
        part->archive(archive.within("parts").within(part->item().id));
    }
}

} // namespace enthalpia::lab
