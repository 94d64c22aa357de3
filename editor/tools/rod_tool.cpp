#include "editor/tools/placing_tool.h"

namespace enthalpia::editor {
namespace {

/// The level stretch at the bottom of a wall, or for a round one the part that is nearly so.
Segment footOf(const Contour& wall)
{
    const Bounds& bounds = wall.bounds;
    const double rise = std::min(0.05 * bounds.size().x, 0.005);
    Bounds foot{{bounds.high.x, bounds.low.y}, bounds.low};
    for (const Vec2 point : wall.outline) {
        if (point.y <= bounds.low.y + rise) {
            foot.low.x = std::min(foot.low.x, point.x);
            foot.high.x = std::max(foot.high.x, point.x);
        }
    }
    const Vec2 half{0.5 * std::max(foot.size().x, 0.4 * bounds.size().x), 0.0};
    return {foot.centre() - half, foot.centre() + half};
}

/// Places what lies between two points. One that is not carried in a vessel goes under it.
class RodTool final : public PlacingTool {
public:
    using PlacingTool::PlacingTool;

    Text hint() const override
    {
        return vesselAbove() ? SIM_TEXT("Tools", "Click to put it under the vessel.")
                             : SIM_TEXT("Tools", "Click to place it, or drag from one end to the other.");
    }

    void mark(Marks& marks) const override
    {
        const Segment ghost = rod();
        marks.push_back({Mark::Look::Ghost, {ghost.from, ghost.to}});
        if (vesselAbove()) {
            marks.push_back({Mark::Look::Snap, {ghost.from, ghost.to}});
        } else if (pointer().dragged) {
            marks.push_back({Mark::Look::Tag, {ghost.to}, lengthText(length(ghost.to - ghost.from))});
        }
        if (!pointer().down) {
            marks.push_back({Mark::Look::GhostIcon, {ghost.at(0.5) - Vec2{0.0, stage().pixels(18.0)}}, offer().key});
        }
    }

private:
    const Contour* vesselAbove() const
    {
        if (offer().options.kind->carried || pointer().dragged || pointer().control()) {
            return nullptr;
        }
        const Contour* nearest = nullptr;
        double least = stage().pixels(60.0);
        for (const Contour& contour : survey().contours()) {
            const bool holds = contour.isWall() && (contour.item->kind->carries || plane::isClosed(contour.outline));
            if (const double distance = holds ? footOf(contour).distanceTo(start()) : INFINITY; distance < least) {
                least = distance;
                nearest = &contour;
            }
        }
        return nearest;
    }

    Segment rod() const
    {
        if (const Contour* vessel = vesselAbove()) {
            const Segment foot = footOf(*vessel);
            const Vec2 down{0.0, vessel->halfWidth()};
            return {stage().inside(foot.from - down), stage().inside(foot.to - down)};
        }
        const Vec2 from = snap(stage(), start()).place;
        if (const Vec2 to = snap(stage(), pointer().place, {.squareWith = {from}}).place;
            pointer().dragged && to != from) {
            return {from, to};
        }
        const Vec2 half{0.5 * stage().usualLength() * (offer().options.kind->carried ? 0.6 : 1.0), 0.0};
        const Vec2 middle = from + plane::shiftInto({from - half, from + half}, stage().lens.size);
        return {stage().inside(middle - half), stage().inside(middle + half)};
    }

    /// How far a vessel on the bench is lifted to make room. One that is tied to other things stays.
    double liftOf(const Contour& vessel) const
    {
        const Item& whole = survey().layout().outermostGroupOf(*vessel.item);
        const std::vector<const Contour*> parts = survey().contoursOf({whole.id});
        const Bounds bounds = boundsOf(parts).value_or(vessel.bounds);
        const double lift = 0.1 * std::min(stage().lens.size.y, 2.0 * bounds.size().x);
        const Bounds swept{bounds.low, bounds.high + Vec2{0.0, lift}};
        const bool tied = std::ranges::any_of(survey().contours(), [&](const Contour& other) {
            return other.shape == Shape::Line && other.bounds.overlaps(swept) && std::ranges::count(parts, &other) == 0;
        });
        const bool onBench = vessel.bounds.low.y <= vessel.halfWidth() + jointReach;
        const bool free = !tied && !survey().layout().isLocked(*vessel.item) && swept.high.y <= stage().lens.size.y;
        return onBench && free ? lift : 0.0;
    }

    std::string addTo(Scene& scene) const override
    {
        Segment line = rod();
        const Contour* vessel = vesselAbove();
        if (const Vec2 lift{0.0, vessel ? liftOf(*vessel) : 0.0}; vessel && lift.y > 0.0) {
            transformItems(scene, {survey().layout().outermostGroupOf(*vessel->item).id}, {.shift = lift});
            line.from.y = line.to.y = vessel->bounds.low.y - vessel->halfWidth() + lift.y;
        }
        return addPart(scene, {{"from", line.from}, {"to", line.to}});
    }
};

} // namespace

ToolPointer rodTool(Stage& stage, const Offer& offer)
{
    return std::make_unique<RodTool>(stage, offer);
}

} // namespace enthalpia::editor
