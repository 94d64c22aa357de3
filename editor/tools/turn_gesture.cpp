#include "editor/tools/snapping.h"
#include "editor/tools/transforming.h"

namespace enthalpia::editor {
namespace {

class TurnGesture final : public TransformGesture {
public:
    TurnGesture(Stage& stage, const Bounds& bounds)
        : TransformGesture(stage, SIM_TEXT("Tools", "Rotate")), m_pivot(bounds.centre())
    {
    }

    Text hint() const override
    {
        return SIM_TEXT("Tools", "Drag around it to turn it. In a run, a vessel pours as it tilts.");
    }

    void mark(Marks& marks) const override
    {
        marks.push_back({Mark::Look::Guide, {m_pivot, pointer().place}});
        marks.push_back({Mark::Look::Tag, {pointer().place}, angleText(angle())});
    }

    Qt::CursorShape cursor() const override { return Qt::ClosedHandCursor; }

private:
    /// Round angles attract only from nearby, so that a vessel tilts smoothly.
    double angle() const
    {
        constexpr double step = std::numbers::pi / 12.0;
        const Vec2 from = pointer().start - m_pivot;
        const Vec2 to = pointer().place - m_pivot;
        const double turned = std::atan2(cross(from, to), dot(from, to));
        const double round = step * std::round(turned / step);
        return snapsToGrid(stage()) && std::abs(turned - round) < 0.2 * step ? round : turned;
    }

    Stage::Work workNow() override { return transforming({.pivot = m_pivot, .angle = angle()}); }

    // A pipe that changes in a run starts afresh, so that waits for the release.
    Workbench::Reach reach() const override
    {
        const bool piped = std::ranges::any_of(
            load(), [](const Contour* contour) { return contour->isPipe || !pipeIdOf(*contour->item).empty(); });
        return piped ? Workbench::Reach::AtTheEnd : Workbench::Reach::AtOnce;
    }

    Vec2 m_pivot;
};

} // namespace

ToolPointer turnGesture(Stage& stage, const Bounds& bounds)
{
    return std::make_unique<TurnGesture>(stage, bounds);
}

} // namespace enthalpia::editor
