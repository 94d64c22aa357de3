#include "simcore/lab/handover/stages.h"

namespace enthalpia::lab {
namespace {

bool isFree(const World& world, Vec2 point)
{
    const Grid& grid = world.barriers.grid();
    const bool inside =
        point.x >= 0.0 && point.y >= 0.0 && point.x <= grid.columns * grid.cell && point.y <= grid.rows * grid.cell;
    return inside && world.compartments.at(point) != Compartments::solid;
}

/// The nearest free place in one of eight directions, upwards for choice.
Vec2 freePlaceNear(const World& world, Vec2 point)
{
    const Grid& grid = world.barriers.grid();
    const Vec2 start = grid.centre(grid.cellAt(point));
    for (int steps = 0; steps < std::max(grid.columns, grid.rows); ++steps) {
        for (const Vec2 way : {Vec2{0, 1}, {-1, 0}, {1, 0}, {-1, 1}, {1, 1}, {0, -1}, {-1, -1}, {1, -1}}) {
            if (const Vec2 place = start + way * (steps * grid.cell); isFree(world, place)) {
                return place;
            }
        }
    }
    return start;
}

/// A particle too large for the new grid is cut into squares that cover its own.
void cutToSize(World& world, std::size_t particle)
{
    FreeLiquid& liquid = world.liquid;
    const double width = std::sqrt(liquid.portion(particle).volume / world.setting.depth);
    const int across = static_cast<int>(std::lround(width / world.setting.particleSize));
    if (across < 2 || liquid.count() + static_cast<std::size_t>(across) * across > FreeLiquid::mostParticles) {
        return;
    }
    const Vec2 centre = liquid.position(particle);
    const Portion piece = liquid.portion(particle).part(1.0 / (across * across));
    for (int row = 0; row < across; ++row) {
        for (int column = 0; column < across; ++column) {
            const Vec2 offset = (Vec2{column + 0.5, row + 0.5} * (1.0 / across) - Vec2{0.5, 0.5}) * width;
            liquid.add(world.barriers.sweep(centre, centre + offset).end, liquid.velocity(particle), piece);
        }
    }
    liquid.remove(particle);
}

/// Liquid that a solid has taken the place of comes to lie on top of what is beside it.
void layDown(World& world, const std::vector<std::pair<Vec2, Portion>>& displaced)
{
    std::map<int, std::pair<Vec2, Portion>> byHollow;
    for (const auto& [place, portion] : displaced) {
        auto& [where, all] = byHollow[world.seeder.bottomUnder(place)];
        where = place;
        all.add(portion);
    }
    world.seeder.avoidLiquid();
    for (const auto& [bottom, entry] : byHollow) {
        if (world.seeder.pour(entry.first, entry.second) == Seeder::Outcome::NoRoom) {
            world.liquid.add(entry.first, {}, entry.second);
        }
    }
}

} // namespace

void handOverLiquid(const Handover& handover)
{
    World& next = handover.next;
    next.liquid.takeOver(handover.earlier.liquid, handover.sameWalls);
    if (handover.sameWalls) {
        next.drops = handover.earlier.drops;
        return;
    }
    for (const Drops::Drop& drop : handover.earlier.drops.all()) {
        const Vec2 place = handover.motions.destinationOf(drop.position);
        next.drops.release(isFree(next, place) ? place : freePlaceNear(next, place), drop.velocity, drop.portion);
    }

    const bool finer = next.setting.particleVolume() < handover.earlier.setting.particleVolume();
    std::vector<std::pair<Vec2, Portion>> displaced;
    for (std::size_t i = next.liquid.count(); i-- > 0;) {
        const Vec2 place = handover.motions.destinationOf(next.liquid.position(i));
        if (!isFree(next, place)) {
            displaced.emplace_back(freePlaceNear(next, place), next.liquid.portion(i));
            next.liquid.remove(i);
            continue;
        }
        // Swept on the spot, it steps off a wall that has been drawn through it.
        next.liquid.place(i, next.barriers.sweep(place, place).end);
        if (finer) {
            cutToSize(next, i);
        }
    }
    layDown(next, displaced);
}

} // namespace enthalpia::lab
