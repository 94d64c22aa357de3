#include "editor/tools/snapping.h"

namespace enthalpia::editor {
namespace {

Snap snapToGrid(const Stage& stage, Vec2 place, const std::vector<Vec2>& squareWith)
{
    if (!snapsToGrid(stage)) {
        return {stage.inside(place)};
    }
    Snap result{.sort = Snap::Sort::Grid};
    for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
        const auto gap = [&](Vec2 other) { return std::abs(other.*axis - place.*axis); };
        const auto nearest = std::ranges::min_element(squareWith, {}, gap);
        if (nearest != squareWith.end() && gap(*nearest) <= stage.pixels(0.7 * snapReach)) {
            result.place.*axis = *nearest.*axis;
            result.squareWith.push_back(*nearest);
        } else {
            result.place.*axis = stage.lens.grid * std::round(place.*axis / stage.lens.grid);
        }
    }
    result.place = stage.inside(result.place);
    return result;
}

struct NearestLine {
    std::optional<Vec2> corner;
    std::optional<Segment> side;
};

NearestLine nearestLine(const Stage& stage, Vec2 place, const ContourTest& lines)
{
    NearestLine nearest;
    double toCorner = INFINITY;
    double toSide = INFINITY;
    for (const Contour& contour : stage.survey().contours()) {
        if (contour.shape != Shape::Line || !lines(contour)) {
            continue;
        }
        const double reach = std::max(stage.pixels(snapReach), contour.halfWidth());
        if (!plane::contains(contour.bounds.grownBy(reach), place)) {
            continue;
        }
        for (const Vec2 point : contour.outline) {
            // An end wins over the corners of a bend beside it.
            const bool isEnd = point == contour.outline.front() || point == contour.outline.back();
            const double distance = length(point - place);
            if (const double rank = distance + (isEnd ? 0.0 : reach); distance <= reach && rank < toCorner) {
                toCorner = rank;
                nearest.corner = point;
            }
        }
        const Segment side = plane::segmentNear(contour.outline, place);
        if (const double distance = side.distanceTo(place); distance <= 0.8 * reach && distance < toSide) {
            toSide = distance;
            nearest.side = side;
        }
    }
    return nearest;
}

} // namespace

void Snap::mark(Marks& marks) const
{
    for (const Vec2 other : squareWith) {
        marks.push_back({Mark::Look::Guide, {other, place}});
    }
    if (sort != Sort::Free) {
        marks.push_back({joins() ? Mark::Look::Snap : Mark::Look::GridSnap, {place}});
    }
}

ContourTest linesLike(bool pipe)
{
    return [pipe](const Contour& contour) { return contour.isPipe == pipe; };
}

bool snapsToGrid(const Stage& stage)
{
    return stage.lens.snaps && !stage.pointer.control();
}

Snap snap(const Stage& stage, Vec2 place, const Magnets& magnets)
{
    Snap result = snapToGrid(stage, place, magnets.squareWith);
    if (stage.pointer.control()) {
        return result;
    }
    if (magnets.loop && stage.isNear(*magnets.loop, place, snapReach)) {
        return {*magnets.loop, Snap::Sort::Loop};
    }
    const NearestLine line = magnets.lines ? nearestLine(stage, place, magnets.lines) : NearestLine{};
    if (line.corner) {
        return {*line.corner, Snap::Sort::Corner};
    }
    if (line.side) {
        result.place = stage.inside(line.side->at(line.side->closestTo(result.place)));
        result.sort = Snap::Sort::OnLine;
        std::erase_if(result.squareWith,
                      [&](Vec2 other) { return other.x != result.place.x && other.y != result.place.y; });
    }
    return result;
}

Snap snapBesideWalls(const Stage& stage, Vec2 place)
{
    const Snap onGrid = snap(stage, place);
    const bool hitsWall = std::ranges::any_of(stage.survey().contours(), [&](const Contour& contour) {
        return contour.isWall() &&
               plane::distanceTo(contour.outline, onGrid.place) <= length(onGrid.place - place) + contour.halfWidth();
    });
    return hitsWall ? Snap{stage.inside(place)} : onGrid;
}

} // namespace enthalpia::editor
