#include "editor/tools/picking.h"
#include "editor/tools/tools.h"

#include <unordered_set>

namespace enthalpia::editor {
namespace {

/// Selects what lies wholly inside a rubber band, so that one drawn in a cabinet leaves the cabinet out.
class BandGesture final : public Tool {
public:
    explicit BandGesture(Stage& stage) : Tool(stage), m_kept(pointer().shift() ? bench().selection() : Ids()) {}

    Text hint() const override { return SIM_TEXT("Tools", "Let go to select what lies wholly inside."); }

    void release() override
    {
        if (pointer().dragged) {
            Ids ids = m_kept;
            std::ranges::copy(caught(), std::back_inserter(ids));
            bench().select(std::move(ids));
        }
    }

    void mark(Marks& marks) const override
    {
        if (pointer().dragged) {
            markContours(marks, stage(), survey().contoursOf(caught()), Mark::Look::Hovered);
            marks.push_back({Mark::Look::Band, plane::rimOf(band())});
        }
    }

    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

private:
    Bounds band() const { return plane::between(pointer().start, pointer().place); }

    Ids caught() const
    {
        std::unordered_set<const Item*> settled;
        for (const Contour& contour : survey().contours()) {
            if (!plane::contains(band(), contour.bounds.low) || !plane::contains(band(), contour.bounds.high)) {
                settled.insert(&wholeOf(stage(), *contour.item));
            }
        }
        Ids ids;
        for (const Contour& contour : survey().contours()) {
            if (const Item& whole = wholeOf(stage(), *contour.item); settled.insert(&whole).second) {
                ids.push_back(whole.id);
            }
        }
        return ids;
    }

    Ids m_kept;
};

} // namespace

ToolPointer bandGesture(Stage& stage)
{
    return std::make_unique<BandGesture>(stage);
}

} // namespace enthalpia::editor
