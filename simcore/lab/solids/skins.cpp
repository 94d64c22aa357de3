// How the skin of a solid is cut into surfaces, and those into stretches.

#include "simcore/lab/world.h"
#include "simcore/numerics/grid_cuts.h"

#include <numeric>
#include <utility>

namespace enthalpia::lab {
namespace {

/// One that goes on straight in the same cell becomes part of the last.
void append(std::vector<Surface::Stretch>& stretches, const Surface::Stretch& next)
{
    const auto slopeOf = [](const Surface::Stretch& each) { return (each.toY - each.fromY) / each.share; };
    if (stretches.empty() || stretches.back().gridCell != next.gridCell ||
        std::abs(slopeOf(stretches.back()) - slopeOf(next)) > 0.01) {
        stretches.push_back(next);
    } else {
        stretches.back().share += next.share;
        stretches.back().toY = next.toY;
    }
}

int liquidCellAt(const World& world, Vec2 point)
{
    const Vec2 size = world.setting.size;
    const bool inScene = point.x >= 0.0 && point.y >= 0.0 && point.x <= size.x && point.y <= size.y;
    return inScene ? world.barriers.homeCell(point) : -1;
}

Vec2 outwardsOf(const Segment& line, double side)
{
    const Vec2 along = line.to - line.from;
    return Vec2{-along.y, along.x} * (side / std::max(length(along), 1e-9));
}

/// Their shares are still lengths.
void addStretches(const World& world, const std::vector<Vec2>& points, double side, Surface& surface)
{
    for (std::size_t point = 1; point < points.size(); ++point) {
        const Segment line{points[point - 1], points[point]};
        const Vec2 offset = outwardsOf(line, side) * (0.1 * world.setting.particleSize);
        const std::vector<double> cuts = gridCutsOf(line, world.barriers.grid().cell);
        for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
            const Segment part{line.at(cuts[cut - 1]), line.at(cuts[cut])};
            if (const double extent = length(part.to - part.from); extent > 0.0) {
                append(surface.stretches, {liquidCellAt(world, part.at(0.5) + offset), extent, part.from.y, part.to.y});
            }
        }
    }
}

} // namespace

// Where one surface ends and the next begins follows from the air grid alone, and not from the particle size.
void World::addSurface(const Surface& whole, const Skin& skin)
{
    const int pieces = piecesOf(skin.to - skin.from, 0.5 * setting.airCell);
    const auto distanceAt = [&](double piece) { return std::lerp(skin.from, skin.to, piece / pieces); };
    const auto pointAt = [&](double piece) { return skin.path->pointAt(distanceAt(piece)); };
    const double offset = 0.1 * setting.particleSize;
    std::vector<Surface>& surfaces = solids.surfaces();
    const std::size_t first = surfaces.size();
    int place = -1;
    for (int i = 0; i < pieces; ++i) {
        // Square to the chord, so that at a corner it follows the bisector and crosses neither leg.
        const Vec2 outwards = outwardsOf({pointAt(i), pointAt(i + 1)}, skin.side);
        const Vec2 middle = pointAt(i + 0.5);
        const int compartment = compartments.ofCell(liquidCellAt(*this, middle + outwards * offset));
        const Vec2 inAir = middle + outwards * (0.01 * setting.airCell);
        const int airCell = compartment == Compartments::solid ? -1 : air.cellAt(inAir, compartment);
        const int before = std::exchange(place, air.grid().cellAt(inAir));
        if (place != before || surfaces.back().compartment != compartment || surfaces.back().airCell != airCell ||
            dot(surfaces.back().outwards, outwards) < 0.7 * std::abs(skin.side)) {
            Surface& added = surfaces.emplace_back(whole);
            added.point = middle + outwards * offset;
            added.span.from = pointAt(i);
            added.outwards = outwards;
            added.area = 0.0;
            added.compartment = compartment;
            added.airCell = airCell;
        }
        surfaces.back().span.to = pointAt(i + 1);
        surfaces.back().area += whole.area / pieces;
        addStretches(*this, skin.path->between(distanceAt(i), distanceAt(i + 1)), skin.side, surfaces.back());
    }
    for (Surface& surface : std::span(surfaces).subspan(first)) {
        const double sum = std::transform_reduce(surface.stretches.begin(), surface.stretches.end(), 0.0, std::plus{},
                                                 std::mem_fn(&Surface::Stretch::share));
        for (Surface::Stretch& stretch : surface.stretches) {
            stretch.share /= sum;
        }
    }
}

} // namespace enthalpia::lab
