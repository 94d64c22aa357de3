#include "editor/tools/docking.h"
#include "editor/tools/placing_tool.h"
#include "editor/tools/transforming.h"

namespace enthalpia::editor {
namespace {

/// The corner that is nearest to the hand keeps to the grid.
Vec2 gripOf(const std::vector<const Contour*>& load, Vec2 hand)
{
    Vec2 grip = hand;
    double least = INFINITY;
    for (const Contour* contour : load) {
        for (const Vec2 point : contour->outline) {
            if (length(point - hand) < least) {
                least = length(point - hand);
                grip = point;
            }
        }
    }
    return grip;
}

/// A leader line that ends exactly on a probe or a device means that, and not the pipe under it.
void leadAlong(Scene& scene, Vec2 from, Vec2 to)
{
    Ids captions;
    for (const Item& item : scene.items) {
        const auto tip = trait::isCaption(*item.kind) ? item.optionalPoint("target") : std::nullopt;
        if (tip && length(*tip - from) < jointReach) {
            captions.push_back(item.id);
        }
    }
    setProperty(scene, captions, "target", to);
}

class MoveGesture final : public TransformGesture {
public:
    explicit MoveGesture(Stage& stage)
        : TransformGesture(stage, SIM_TEXT("Tools", "Move")), m_docking(stage, load(), gripOf(load(), pointer().start))
    {
    }

    Text hint() const override
    {
        return SIM_TEXT("Tools", "Let go to set it down. Ctrl stops the snapping, and Esc takes it back.");
    }

    void mark(Marks& marks) const override { std::ranges::copy(m_cues, std::back_inserter(marks)); }
    Qt::CursorShape cursor() const override { return Qt::SizeAllCursor; }

private:
    Vec2 shift() const { return pointer().place - pointer().start; }

    Stage::Work workNow() override
    {
        m_cues.clear();
        if (load().size() == 1 && load().front()->isPoint() && load().front()->item->kind->findProperty("pipe")) {
            return load().front()->shape == Shape::Spot ? movingProbe(*load().front()) : movingDevice(*load().front());
        }
        const Docking::Berth berth = m_docking.berthNear(shift());
        m_cues = berth.cues;
        return transforming({.shift = berth.shift});
    }

    /// A probe reads in the pipe that it is dropped on, and in none if it is taken off.
    Stage::Work movingProbe(const Contour& probe)
    {
        const Vec2 wanted = probe.anchor() + shift();
        const auto seat = pointer().control() ? std::nullopt : seatAt(stage(), wanted);
        const Snap rest = seat ? Snap{seat->place, Snap::Sort::OnLine} : snapBesideWalls(stage(), wanted);
        rest.mark(m_cues);
        return [id = probe.id(), from = probe.anchor(), to = rest.place,
                pipe = seat ? seat->pipe->id() : ""](Scene& scene) {
            setProperty(scene, {id}, "pipe", std::string());
            transformItems(scene, {id}, {.shift = to - from});
            setProperty(scene, {id}, "pipe", pipe);
            leadAlong(scene, from, to);
        };
    }

    /// A device slides along its pipe or changes to another. A short pipe of its own goes with it.
    Stage::Work movingDevice(const Contour& device)
    {
        const Contour& home = *survey().contourOf(pipeIdOf(*device.item));
        if (isOwnPipe(home, device)) {
            const Docking::Berth berth = Docking(stage(), {&home}, device.anchor()).berthNear(shift());
            m_cues = berth.cues;
            return [id = home.id(), way = berth.shift](Scene& scene) { transformItems(scene, {id}, {.shift = way}); };
        }
        const Vec2 wanted = device.anchor() + shift();
        const Seat seat = seatAt(stage(), wanted).value_or(seatOn(stage(), home, wanted));
        return [id = device.id(), from = device.anchor(), seat](Scene& scene) {
            setProperty(scene, {id}, "pipe", seat.pipe->id());
            setProperty(scene, {id}, "at", seat.share);
            leadAlong(scene, from, Layout(scene).outlineOf(scene.item(id)).front());
        };
    }

    bool isOwnPipe(const Contour& pipe, const Contour& device) const
    {
        const auto sitsThere = [&](const Contour& other) {
            return other.shape == Shape::InPipe && pipeIdOf(*other.item) == pipe.id();
        };
        return device.shape == Shape::InPipe && device.item->number("at") == 0.5 && pipe.outline.size() == 2 &&
               length(pipe.bounds.size()) <= 0.3 * std::min(stage().lens.size.x, stage().lens.size.y) &&
               std::ranges::count_if(survey().contours(), sitsThere) == 1;
    }

    Docking m_docking;
    Marks m_cues;
};

} // namespace

ToolPointer moveGesture(Stage& stage)
{
    return std::make_unique<MoveGesture>(stage);
}

} // namespace enthalpia::editor
