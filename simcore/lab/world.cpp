#include "simcore/lab/world.h"

namespace enthalpia::lab {

World::World(const Setting& initialSetting, const Plan& plan, double timeLapse)
    : setting(initialSetting), barriers(Grid::covering(setting.size, 2.0 * setting.particleSize), plan.barriers),
      compartments(barriers, plan.solidPoints), clock(timeLapse), liquid(setting, barriers),
      air(setting, barriers, compartments), plumbing(setting, plan, compartments), seeder(setting, barriers, liquid),
      liquidCells(setting, barriers, compartments), loans(liquidCells, plumbing), mouths(setting, barriers, plumbing),
      spaces(*this)
{
}

void World::addSurface(Surface surface, Segment along)
{
    surface.point = along.at(0.5);
    surface.compartment = compartments.at(surface.point);
    const Vec2 point = surface.point;
    const bool inScene = point.x > 0.0 && point.y > 0.0 && point.x < setting.size.x && point.y < setting.size.y;
    if (!inScene || surface.compartment == Compartments::solid) {
        return;
    }
    surface.airCell = air.cellAt(point, surface.compartment);
    const int samples = piecesOf(length(along.to - along.from), barriers.grid().cell);
    for (int i = 0; i < samples; ++i) {
        const Vec2 sample = along.at((i + 0.5) / samples);
        surface.liquidCells.push_back(barriers.homeCell(barriers.sees(point, sample) ? sample : point));
    }
    solids.surfaces().push_back(std::move(surface));
}

Part* World::findPart(std::string_view id) const
{
    const auto found = std::ranges::find_if(parts, [id](const auto& part) { return part->item().id == id; });
    return found == parts.end() ? nullptr : found->get();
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
