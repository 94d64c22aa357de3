#include "editor/tools/line_tool.h"

namespace enthalpia::editor {
namespace {

/// A serpentine from where the drag starts to where it ends, so either end can lie on another pipe.
class CoilTool final : public LineTool {
public:
    using LineTool::LineTool;

    Text hint() const override
    {
        return pointer().dragged
                   ? SIM_TEXT("Tools", "Let go where the coil ends. The up and down keys change its number of turns.")
                   : SIM_TEXT("Tools", "Drag from where the coil starts to the opposite corner, where it ends.");
    }

    bool takes(int key) const override { return pointer().dragged && (key == Qt::Key_Up || key == Qt::Key_Down); }

    void key(int key) override
    {
        m_extraTurns = turns() - usualTurns() + (key == Qt::Key_Up ? 1 : -1);
        show();
    }

    void reset() override { m_extraTurns = 0; }

private:
    Segment diagonal() const { return {snapped(pointer().start).place, here().place}; }

    /// As close as the runs can lie and still be told apart.
    int usualTurns() const
    {
        const double width = 2.0 * Contour{.item = &options(), .shape = Shape::Line, .isPipe = drawsPipe()}.halfWidth();
        const double pitch = std::max(stage().pixels(22.0), 2.5 * width);
        return std::max(1,
                        static_cast<int>(std::lround(std::abs(diagonal().to.y - diagonal().from.y) / (2.0 * pitch))));
    }

    int turns() const { return std::clamp(usualTurns() + m_extraTurns, 1, 200); }

    plane::Line line() const override
    {
        const Segment across = diagonal();
        const Vec2 size = plane::between(across.from, across.to).size();
        if (!pointer().dragged || std::min(size.x, size.y) < stage().pixels(8.0)) {
            return {};
        }
        const int gaps = 2 * turns();
        plane::Line coil;
        for (int run = 0; run <= gaps; ++run) {
            const double y = std::lerp(across.from.y, across.to.y, 1.0 * run / gaps);
            coil.push_back({run % 2 == 0 ? across.from.x : across.to.x, y});
            coil.push_back({run % 2 == 0 ? across.to.x : across.from.x, y});
        }
        return coil;
    }

    int m_extraTurns = 0;
};

} // namespace

ToolPointer coilTool(Stage& stage, const Offer& offer)
{
    return std::make_unique<CoilTool>(stage, offer);
}

} // namespace enthalpia::editor
