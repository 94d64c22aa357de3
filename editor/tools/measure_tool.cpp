#include "editor/tools/snapping.h"
#include "editor/tools/tools.h"

namespace enthalpia::editor {
namespace {

class MeasureTool final : public Tool {
public:
    using Tool::Tool;

    Text hint() const override { return SIM_TEXT("Tools", "Drag between two places for their distance and angle."); }

    void press() override
    {
        m_ruler.reset();
        m_ruler = Segment{here().place, here().place};
    }

    void drag() override { m_ruler = Segment{m_ruler.value_or(Segment{}).from, here().place}; }
    void reset() override { m_ruler.reset(); }

    void mark(Marks& marks) const override
    {
        if (pointer().present) {
            here().mark(marks);
        }
        if (m_ruler && m_ruler->from != m_ruler->to) {
            const Vec2 span = m_ruler->to - m_ruler->from;
            marks.push_back({Mark::Look::Ruler, {m_ruler->from, m_ruler->to}});
            marks.push_back({Mark::Look::Tag,
                             {m_ruler->at(0.5)},
                             lengthText(length(span)) + "   " + angleText(plane::angleOf(span))});
        }
    }

private:
    Snap here() const
    {
        Magnets magnets{[](const Contour&) { return true; }};
        if (m_ruler && pointer().down) {
            magnets.squareWith = {m_ruler->from};
        }
        return snap(stage(), pointer().place, magnets);
    }

    std::optional<Segment> m_ruler;
};

} // namespace

ToolPointer measureTool(Stage& stage)
{
    return std::make_unique<MeasureTool>(stage);
}

} // namespace enthalpia::editor
