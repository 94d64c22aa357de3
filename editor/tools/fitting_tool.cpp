#include "editor/tools/docking.h"
#include "editor/tools/placing_tool.h"

namespace enthalpia::editor {
namespace {

/// Places what sits in a pipe, around a stretch of it or in all of it.
class FittingTool final : public PlacingTool {
public:
    using PlacingTool::PlacingTool;

    Text hint() const override
    {
        if (shape() == Shape::WholePipe) {
            return SIM_TEXT("Tools", "Click a pipe to fill it and all that are joined to it.");
        }
        return shape() == Shape::AlongPipe
                   ? SIM_TEXT("Tools", "Click a pipe, or drag along the stretch that it is to cover.")
                   : SIM_TEXT("Tools", "Click a pipe to put it in. Elsewhere it comes with a short pipe of its own.");
    }

    void mark(Marks& marks) const override
    {
        Vec2 place = pointer().place;
        if (const auto on = seat()) {
            place = on->place;
            marks.push_back({Mark::Look::Hovered, on->pipe->outline});
            if (shape() == Shape::AlongPipe) {
                const Path path(on->pipe->outline);
                const auto [from, to] = stretchAround(*on);
                marks.push_back({Mark::Look::Selected, path.between(from * path.length(), to * path.length())});
            }
        } else if (shape() != Shape::WholePipe) {
            const plane::Line pipe = ownPipe();
            place = (pipe.front() + pipe.back()) * 0.5;
            marks.push_back({Mark::Look::Ghost, pipe});
        }
        if (!pointer().down) {
            marks.push_back({Mark::Look::GhostIcon, {place}, offer().key});
        }
    }

private:
    Shape shape() const { return shapeOf(*offer().options.kind); }

    std::optional<Seat> seat() const
    {
        return seatAt(stage(), shape() == Shape::AlongPipe ? start() : pointer().place);
    }

    /// What was dragged over, or else most of the straight stretch that was clicked.
    std::pair<double, double> stretchAround(const Seat& on) const
    {
        const double end = seatOn(stage(), *on.pipe, pointer().place).share;
        if (pointer().dragged && end != on.share) {
            return {std::min(on.share, end), std::max(on.share, end)};
        }
        const Path path(on.pipe->outline);
        const Segment straight = plane::segmentNear(on.pipe->outline, on.place);
        const double middle = path.distanceClosestTo(straight.at(0.5));
        const double half = 0.4 * std::max(length(straight.to - straight.from), stage().usualLength());
        const auto share = [&](double distance) {
            return std::clamp(std::round(100.0 * distance / path.length()) / 100.0, 0.0, 1.0);
        };
        return {share(middle - half), share(middle + half)};
    }

    plane::Line ownPipe() const
    {
        const Vec2 half{stage().usualLength() * (shape() == Shape::AlongPipe ? 1.0 : 0.5), 0.0};
        const Contour ghost{
            .shape = Shape::Line, .isPipe = true, .outline = {Vec2{} - half, half}, .bounds = {Vec2{} - half, half}};
        const Vec2 middle = Docking(stage(), {&ghost}, {}).berthNear(pointer().place).shift;
        return {stage().inside(middle - half), stage().inside(middle + half)};
    }

    std::string addTo(Scene& scene) const override
    {
        const auto on = seat();
        if (!on && shape() == Shape::WholePipe) {
            throw InputError(SIM_TEXT("Tools", "There is no pipe here. Click on a pipe."), {});
        }
        const ItemKind* pipeKind = stage().registry().findKind(offer().options.property("pipe").targets.front());
        Values values{
            {"pipe", on ? on->pipe->id() : addItem(scene, {.kind = pipeKind, .values = {{"points", ownPipe()}}})}};
        if (shape() == Shape::InPipe) {
            values["at"] = on ? on->share : 0.5;
        } else if (shape() == Shape::AlongPipe) {
            const auto [from, to] = on ? stretchAround(*on) : std::pair(0.1, 0.9);
            values.insert({{"from", from}, {"to", to}});
        }
        return addPart(scene, values);
    }
};

} // namespace

ToolPointer fittingTool(Stage& stage, const Offer& offer)
{
    return std::make_unique<FittingTool>(stage, offer);
}

} // namespace enthalpia::editor
