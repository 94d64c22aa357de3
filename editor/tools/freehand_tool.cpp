#include "editor/tools/line_tool.h"

namespace enthalpia::editor {
namespace {

/// Douglas and Peucker's method: keeps the points without which the line would stray by more than `tolerance`.
plane::Line simplified(const plane::Line& line, double tolerance)
{
    plane::Line kept{line.front()};
    std::vector<std::size_t> ahead{line.size() - 1};
    for (std::size_t from = 0; !ahead.empty();) {
        const Segment chord{line[from], line[ahead.back()]};
        std::size_t furthest = from;
        double most = tolerance;
        for (std::size_t i = from + 1; i < ahead.back(); ++i) {
            if (const double distance = chord.distanceTo(line[i]); distance > most) {
                most = distance;
                furthest = i;
            }
        }
        if (furthest == from) {
            from = ahead.back();
            ahead.pop_back();
            kept.push_back(line[from]);
        } else {
            ahead.push_back(furthest);
        }
    }
    return kept;
}

class FreehandTool final : public LineTool {
public:
    using LineTool::LineTool;

    Text hint() const override { return SIM_TEXT("Tools", "Drag to draw the line."); }

    void press() override { m_trace = {here().place}; }

    void drag() override
    {
        m_trace.push_back(stage().inside(pointer().place));
        m_hasLeftStart = m_hasLeftStart || !stage().isNear(m_trace.front(), m_trace.back(), 3.0 * snapReach);
        show();
    }

    void reset() override
    {
        m_trace.clear();
        m_hasLeftStart = false;
    }

private:
    // The grid would put a hook on each end.
    Snap here() const override
    {
        const Snap end = snapped(pointer().place, {}, m_hasLeftStart ? std::optional(m_trace.front()) : std::nullopt);
        return end.joins() ? end : Snap{stage().inside(pointer().place)};
    }

    plane::Line line() const override
    {
        if (m_trace.size() < 2) {
            return {};
        }
        plane::Line trace = m_trace;
        trace.back() = here().place;
        return simplified(trace, stage().pixels(2.0));
    }

    plane::Line m_trace;
    bool m_hasLeftStart = false;
};

} // namespace

ToolPointer freehandTool(Stage& stage, const Offer& offer)
{
    return std::make_unique<FreehandTool>(stage, offer);
}

} // namespace enthalpia::editor
