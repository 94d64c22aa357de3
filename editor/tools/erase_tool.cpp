#include "editor/tools/picking.h"
#include "editor/tools/tools.h"

namespace enthalpia::editor {
namespace {

class EraseTool final : public Tool {
public:
    using Tool::Tool;

    Text hint() const override { return SIM_TEXT("Tools", "Click a part to erase it, or drag across several."); }

    void press() override
    {
        m_last = pointer().place;
        doom(m_last, m_doomed);
    }

    // A quick hand skips many pixels between two events.
    void drag() override
    {
        const Segment stroke{std::exchange(m_last, pointer().place), pointer().place};
        const int steps = piecesOf(length(stroke.to - stroke.from), stage().pixels(8.0));
        for (int step = 1; step <= steps; ++step) {
            doom(stroke.at(1.0 * step / steps), m_doomed);
        }
    }

    void release() override
    {
        const Ids doomed = std::exchange(m_doomed, {});
        stage().commit({SIM_TEXT("Tools", "Erase")}, [&](Scene& scene) { deleteItems(scene, doomed); });
    }

    void reset() override { m_doomed.clear(); }

    void mark(Marks& marks) const override
    {
        Ids shown = m_doomed;
        if (pointer().present) {
            doom(pointer().place, shown);
        }
        markContours(marks, stage(), survey().contoursOf(shown), Mark::Look::Faulty);
    }

private:
    void doom(Vec2 place, Ids& doomed) const
    {
        const auto isFree = [this](const Contour& contour) { return !survey().layout().isLocked(*contour.item); };
        if (const Contour* contour = pick(stage(), place, isFree)) {
            if (const std::string& id = wholeOf(stage(), *contour->item).id; std::ranges::count(doomed, id) == 0) {
                doomed.push_back(id);
            }
        }
    }

    Ids m_doomed;
    Vec2 m_last;
};

} // namespace

ToolPointer eraseTool(Stage& stage)
{
    return std::make_unique<EraseTool>(stage);
}

} // namespace enthalpia::editor
