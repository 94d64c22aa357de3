#include "simcore/lab/world.h"

namespace enthalpia::lab {

World::World(const Setting& initialSetting, const Plan& plan, double timeLapse)
    : setting(initialSetting), barriers(Grid::covering(setting.size, 2.0 * setting.particleSize), plan.barriers),
      compartments(barriers, plan.solidPoints), clock(timeLapse), liquid(setting, barriers),
      air(setting, barriers, compartments), plumbing(setting, plan, compartments),
      seeder(setting, barriers, compartments, liquid), liquidCells(setting, barriers, compartments),
      loans(liquidCells, plumbing), mouths(setting, barriers, plumbing), spaces(*this)
{
}

void World::addSurface(const Surface& whole, const Skin& skin)
{
    const int samples = piecesOf(skin.to - skin.from, std::min(barriers.grid().cell, setting.airCell));
    const auto pointAt = [&](double sample) {
        return skin.path->pointAt(std::lerp(skin.from, skin.to, sample / samples));
    };
    std::vector<Surface>& surfaces = solids.surfaces();
    const std::size_t first = surfaces.size();
    for (int i = 0; i < samples; ++i) {
        // Square to the chord, so that at a corner it follows the bisector and crosses neither leg.
        const Vec2 chord = pointAt(i + 1) - pointAt(i);
        const Vec2 outwards = Vec2{-chord.y, chord.x} * (skin.side / std::max(length(chord), 1e-9));
        const Vec2 point = pointAt(i + 0.5) + outwards * (0.1 * setting.particleSize);
        const bool inScene = point.x >= 0.0 && point.y >= 0.0 && point.x <= setting.size.x && point.y <= setting.size.y;
        const int liquidCell = inScene ? barriers.homeCell(point) : -1;
        const int compartment = compartments.ofCell(liquidCell);
        const int airCell = compartment == Compartments::solid ? -1 : air.cellAt(point, compartment);
        if (surfaces.size() == first || surfaces.back().compartment != compartment ||
            surfaces.back().airCell != airCell || dot(surfaces.back().outwards, outwards) < 0.7 * std::abs(skin.side)) {
            Surface& added = surfaces.emplace_back(whole);
            added.point = point;
            added.outwards = outwards;
            added.area = 0.0;
            added.compartment = compartment;
            added.airCell = airCell;
        }
        surfaces.back().area += whole.area / samples;
        surfaces.back().liquidCells.push_back(liquidCell);
    }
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
