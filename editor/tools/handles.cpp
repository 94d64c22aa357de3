#include "editor/tools/handles.h"

namespace enthalpia::editor {

Handles::Handles(Stage& stage) : m_stage(&stage)
{
    std::vector<const Contour*> bodies = stage.survey().contoursOf(stage.bench().selection());
    std::erase_if(bodies, [&](const Contour* contour) {
        return contour->isPoint() || contour->shape == Shape::AlongPipe ||
               stage.survey().layout().isLocked(*contour->item);
    });
    if (bodies.empty()) {
        return;
    }
    m_bounds = boundsOf(bodies).value_or(Bounds{});
    // It stands off, so that the lines themselves can still be grabbed.
    m_frame = m_bounds.grownBy(stage.pixels(14.0));
    const Vec2 half = m_frame.size() * 0.5;
    const double flat = stage.pixels(2.0);
    for (const double x : {-1.0, 0.0, 1.0}) {
        for (const double y : {-1.0, 0.0, 1.0}) {
            if ((x != 0.0 || y != 0.0) && (x == 0.0 || m_bounds.size().x > flat) &&
                (y == 0.0 || m_bounds.size().y > flat)) {
                m_handles.push_back({m_frame.centre() + Vec2{x * half.x, y * half.y}, {x, y}});
            }
        }
    }
    const Vec2 above = m_frame.centre() + Vec2{0.0, half.y + stage.pixels(24.0)};
    const bool roomAbove = above.y < stage.lens.size.y;
    const double side = m_frame.centre().x < 0.5 * stage.lens.size.x ? 1.0 : -1.0;
    m_handles.push_back({roomAbove ? above : m_frame.centre() + Vec2{side * (half.x + stage.pixels(24.0)), 0.0}});
}

ToolPointer Handles::gestureAt(Vec2 place) const
{
    for (const Handle& handle : m_handles) {
        const bool turns = handle.side == Vec2{};
        if (m_stage->isNear(handle.place, place, turns ? 12.0 : 8.0)) {
            return turns ? turnGesture(*m_stage, m_bounds) : resizeGesture(*m_stage, m_bounds, handle.side);
        }
    }
    return nullptr;
}

void Handles::mark(Marks& marks) const
{
    if (!m_handles.empty()) {
        marks.push_back({Mark::Look::Guide, plane::rimOf(m_frame)});
    }
    for (const Handle& handle : m_handles) {
        marks.push_back({handle.side == Vec2{} ? Mark::Look::TurnHandle : Mark::Look::Handle, {handle.place}});
    }
}

} // namespace enthalpia::editor
