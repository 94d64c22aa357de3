#include "editor/tools/line_tool.h"

namespace enthalpia::editor {
namespace {

/// The arc of a circle over `chord` that passes through `via`.
plane::Line arcThrough(const Segment& chord, Vec2 via)
{
    constexpr double longestTurn = std::numbers::pi / 24.0;
    const Vec2 toStart = chord.from - via;
    const Vec2 toEnd = chord.to - via;
    // By the inscribed angle theorem, the arc turns by twice what the way over `via` does.
    const double turn = 2.0 * std::atan2(cross(toEnd, toStart), -dot(toStart, toEnd));
    if (std::abs(turn) < 0.02 || std::abs(turn) > 1.95 * std::numbers::pi) {
        return {chord.from, chord.to};
    }
    const Vec2 half = (chord.to - chord.from) * 0.5;
    const Vec2 centre = chord.at(0.5) + Vec2{-half.y, half.x} * (1.0 / std::tan(0.5 * turn));
    const int pieces = piecesOf(std::abs(turn), longestTurn);
    plane::Line arc;
    for (int piece = 0; piece < pieces; ++piece) {
        arc.push_back(Transform{.pivot = centre, .angle = turn * piece / pieces}.map(chord.from));
    }
    arc.push_back(chord.to);
    return arc;
}

/// Its two ends come first, by a drag or two clicks, and then a point that it passes through.
class ArcTool final : public LineTool {
public:
    using LineTool::LineTool;

    Text hint() const override
    {
        if (m_ends.size() == 2) {
            return SIM_TEXT("Tools", "Click a place that the arc passes through.");
        }
        return m_ends.empty() ? SIM_TEXT("Tools", "Click where the arc starts.")
                              : SIM_TEXT("Tools", "Click where the arc ends.");
    }

    void press() override
    {
        if (m_ends.empty()) {
            m_ends = {here().place};
        }
    }

    void hover() override
    {
        if (isBusy()) {
            show();
        }
    }

    void release() override
    {
        if (m_ends.size() == 2) {
            keep(line());
        } else if (!stage().isNear(here().place, m_ends.front(), 6.0)) {
            m_ends.push_back(here().place);
        }
    }

    bool isBusy() const override { return !m_ends.empty(); }
    void reset() override { m_ends.clear(); }

private:
    Snap here() const override
    {
        return m_ends.size() == 2 ? snap(stage(), pointer().place) : snapped(pointer().place, m_ends);
    }

    plane::Line line() const override
    {
        if (m_ends.size() == 2) {
            return arcThrough({m_ends[0], m_ends[1]}, here().place);
        }
        return m_ends.empty() ? m_ends : plane::Line{m_ends.front(), here().place};
    }

    plane::Line m_ends;
};

} // namespace

ToolPointer arcTool(Stage& stage, const Offer& offer)
{
    return std::make_unique<ArcTool>(stage, offer);
}

} // namespace enthalpia::editor
