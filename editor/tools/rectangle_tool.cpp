#include "editor/tools/line_tool.h"

namespace enthalpia::editor {
namespace {

class RectangleTool final : public LineTool {
public:
    using LineTool::LineTool;

    Text hint() const override { return SIM_TEXT("Tools", "Drag from one corner to the opposite one."); }

private:
    Bounds box() const
    {
        const Vec2 start = snapped(pointer().start).place;
        if (pointer().dragged) {
            return plane::between(start, here().place);
        }
        const Bounds usual = Bounds{start, start}.grownBy(0.5 * stage().usualLength());
        const Vec2 back = plane::shiftInto(usual, stage().lens.size);
        return {usual.low + back, usual.high + back};
    }

    plane::Line line() const override
    {
        const Bounds bounds = box();
        if (!pointer().down || std::min(bounds.size().x, bounds.size().y) < stage().pixels(3.0)) {
            return {};
        }
        const plane::Line rim = plane::rimOf(bounds);
        // What holds things is open at the top.
        return options().kind->carries ? plane::Line{rim[3], rim[0], rim[1], rim[2]} : rim;
    }

    QString tag(const plane::Line& /*drawn*/) const override { return sizeText(box().size()); }
};

} // namespace

ToolPointer rectangleTool(Stage& stage, const Offer& offer)
{
    return std::make_unique<RectangleTool>(stage, offer);
}

} // namespace enthalpia::editor
