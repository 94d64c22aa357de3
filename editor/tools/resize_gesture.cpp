#include "editor/tools/snapping.h"
#include "editor/tools/transforming.h"

namespace enthalpia::editor {
namespace {

/// The opposite side stays where it is. A drag past it mirrors.
class ResizeGesture final : public TransformGesture {
public:
    ResizeGesture(Stage& stage, const Bounds& bounds, Vec2 side)
        : TransformGesture(stage, SIM_TEXT("Tools", "Resize")), m_size(bounds.size()), m_side(side),
          m_reach{side.x * m_size.x, side.y * m_size.y}, m_pivot(bounds.centre() - m_reach * 0.5)
    {
    }

    Text hint() const override { return SIM_TEXT("Tools", "Drag to resize it. Shift keeps its proportions."); }

    void mark(Marks& marks) const override
    {
        const Vec2 size{std::abs(m_size.x * m_scale.x), std::abs(m_size.y * m_scale.y)};
        marks.push_back({Mark::Look::Tag, {pointer().place}, sizeText(size)});
    }

    Qt::CursorShape cursor() const override
    {
        if (m_side.x == 0.0 || m_side.y == 0.0) {
            return m_side.x == 0.0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
        }
        return m_side.x == m_side.y ? Qt::SizeBDiagCursor : Qt::SizeFDiagCursor;
    }

private:
    Stage::Work workNow() override
    {
        const Vec2 reach = snap(stage(), m_pivot + m_reach + pointer().place - pointer().start).place - m_pivot;
        const auto factor = [this](double now, double before) {
            return before == 0.0 ? 1.0 : std::copysign(std::max(std::abs(now), stage().pixels(6.0)), now) / before;
        };
        m_scale = {factor(reach.x, m_reach.x), factor(reach.y, m_reach.y)};
        if (pointer().shift()) {
            const double both = dot(reach, m_reach) / dot(m_reach, m_reach);
            m_scale = Vec2{1.0, 1.0} * factor(both * length(m_reach), length(m_reach));
        }
        return transforming({.pivot = m_pivot, .scale = m_scale});
    }

    Vec2 m_size;
    Vec2 m_side;
    Vec2 m_reach; ///< From the pivot to the corner or side in hand.
    Vec2 m_pivot;
    Vec2 m_scale{1.0, 1.0};
};

} // namespace

ToolPointer resizeGesture(Stage& stage, const Bounds& bounds, Vec2 side)
{
    return std::make_unique<ResizeGesture>(stage, bounds, side);
}

} // namespace enthalpia::editor
