#include "editor/messages.h"
#include "editor/tools/direction.h"
#include "editor/tools/handles.h"
#include "editor/tools/landmarks.h"
#include "editor/tools/snapping.h"
#include "editor/tools/transforming.h"

namespace enthalpia::editor {
namespace {

Vec2 directionOf(int key)
{
    const auto is = [key](int wanted) { return key == wanted ? 1.0 : 0.0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Up) - is(Qt::Key_Down)};
}

/// Decides at the press what a drag means, and leaves the rest to that gesture.
class SelectTool final : public Tool {
public:
    using Tool::Tool;

    Text hint() const override
    {
        if (m_gesture && pointer().dragged) {
            return m_gesture->hint();
        }
        if (m_promise) {
            return *m_promise;
        }
        if (stage().typing) {
            return SIM_TEXT("Tools", "Type the text, and press Enter.");
        }
        if (survey().layout().find(stage().enteredGroup)) {
            return SIM_TEXT("Tools", "The parts of this group are picked one by one. Esc leaves it.");
        }
        return bench().selection().empty()
                   ? SIM_TEXT("Tools", "Choose a part from the palette, or click one in the scene to change it.")
                   : SIM_TEXT("Tools",
                              "Drag to move it, or drag a handle. A double click opens a group, a line or a text.");
    }

    void hover() override
    {
        m_promise.reset();
        m_cursor = Qt::ArrowCursor;
        if (const ToolPointer gesture = Handles(stage()).gestureAt(pointer().place)) {
            m_promise = gesture->hint();
            m_cursor = gesture->cursor();
        } else if (arrowHere()) {
            m_promise = SIM_TEXT("Tools", "The flow goes this way. Click the arrow to turn it around.");
            m_cursor = Qt::PointingHandCursor;
        }
    }

    void press() override
    {
        m_clicked.clear();
        m_gesture = Handles(stage()).gestureAt(pointer().place);
        if (m_gesture) {
            return;
        }
        if (const Contour* device = arrowHere()) {
            flip({device->id()});
            return;
        }
        const Contour* contour = pick(stage(), pointer().place);
        if (contour == nullptr || !isPartOf(survey().layout(), *contour->item, stage().enteredGroup)) {
            stage().enteredGroup.clear();
        }
        if (contour && pointer().twice && !pointer().shift()) {
            open(*contour);
        } else {
            select(contour);
        }
    }

    void drag() override
    {
        if (const std::shared_ptr<Tool> gesture = m_gesture) {
            gesture->drag();
        }
    }

    void release() override
    {
        if (!pointer().dragged && !m_clicked.empty()) {
            bench().select({m_clicked});
        }
        if (const std::shared_ptr<Tool> gesture = std::exchange(m_gesture, nullptr)) {
            gesture->release();
        }
    }

    bool takes(int key) const override
    {
        const bool works = key == Qt::Key_Escape || key == Qt::Key_F || directionOf(key) != Vec2{};
        return works && !pointer().down && (!bench().selection().empty() || !stage().enteredGroup.empty());
    }

    void key(int key) override
    {
        if (key == Qt::Key_Escape) {
            bench().select({std::exchange(stage().enteredGroup, {})});
        } else if (key == Qt::Key_F) {
            Ids parts;
            std::ranges::transform(loadOf(stage()), std::back_inserter(parts), &Contour::id);
            flip(parts);
        } else {
            nudge(directionOf(key));
        }
    }

    void reset() override
    {
        m_gesture = nullptr;
        m_promise.reset();
    }

    void mark(Marks& marks) const override
    {
        if (m_gesture && pointer().dragged) {
            m_gesture->mark(marks);
            return;
        }
        if (const auto group = survey().layout().boundsOf({stage().enteredGroup})) {
            marks.push_back({Mark::Look::Locked, plane::rimOf(group->grownBy(stage().pixels(22.0)))});
        }
        const Contour* contour = pointer().present && !m_promise ? pick(stage(), pointer().place) : nullptr;
        if (contour && !isSelected(*contour->item)) {
            markContours(marks, stage(), survey().contoursOf({wholeOf(stage(), *contour->item).id}),
                         Mark::Look::Hovered);
        }
        Handles(stage()).mark(marks);
    }

    Qt::CursorShape cursor() const override { return m_gesture && pointer().dragged ? m_gesture->cursor() : m_cursor; }

private:
    /// Itself, or as a part of a group.
    bool isSelected(const Item& item) const
    {
        return std::ranges::any_of(bench().selection(), [&](const std::string& id) {
            return id == item.id || isPartOf(survey().layout(), item, id);
        });
    }

    const Contour* arrowHere() const
    {
        for (const Contour& contour : survey().contours()) {
            if (contour.shape == Shape::InPipe && trait::isDirected(*contour.item->kind) &&
                arrowOf(stage(), survey(), contour).distanceTo(pointer().place) <= stage().pixels(9.0)) {
                return &contour;
            }
        }
        return nullptr;
    }

    void select(const Contour* contour)
    {
        Ids ids = bench().selection();
        const std::string whole = contour ? wholeOf(stage(), *contour->item).id : std::string();
        if (pointer().shift()) {
            if (std::erase(ids, whole) == 0) {
                ids.push_back(whole);
            }
        } else if (contour && isSelected(*contour->item)) {
            m_clicked = whole;
        } else {
            ids = {whole};
        }
        const bool locked = contour != nullptr && survey().layout().isLocked(*contour->item);
        const bool moves = contour != nullptr && !locked && !pointer().shift();
        m_gesture = moves ? nullptr : bandGesture(stage());
        bench().select(std::move(ids));
        if (moves) {
            m_gesture = moveGesture(stage());
        } else if (locked) {
            stage().notice = toQString(SIM_TEXT("Tools", "This is locked, so it stays where it is."));
        }
    }

    void open(const Contour& contour)
    {
        if (const Item& whole = wholeOf(stage(), *contour.item); &whole != contour.item) {
            stage().enteredGroup = whole.id;
            bench().select({wholeOf(stage(), *contour.item).id});
        } else if (survey().layout().isLocked(*contour.item)) {
            select(&contour);
        } else if (trait::isCaption(*contour.item->kind)) {
            retype(stage(), contour);
        } else {
            stage().wantsPointsTool = !contour.isPoint() && contour.shape != Shape::Box;
        }
    }

    void flip(const Ids& ids)
    {
        stage().commit({SIM_TEXT("Tools", "Reverse the flow")}, [&](Scene& scene) { flipDevices(scene, ids); });
    }

    void nudge(Vec2 direction)
    {
        const double step =
            (snapsToGrid(stage()) ? stage().lens.grid : stage().pixels(1.0)) * (pointer().shift() ? 5.0 : 1.0);
        const Transform transform = keptInside(stage(), loadOf(stage()), {.shift = direction * step});
        const Ids ids = bench().selection();
        QString mergeKey = QStringLiteral("nudge");
        for (const std::string& id : ids) {
            mergeKey += ' ' + QString::fromStdString(id);
        }
        stage().commit(
            {SIM_TEXT("Tools", "Move")}, [&](Scene& scene) { transformItems(scene, ids, transform); }, mergeKey);
    }

    std::shared_ptr<Tool> m_gesture; ///< Shared with a call into it, which may reset this tool.
    std::string m_clicked;           ///< What a click leaves of a selection that a drag would move.
    std::optional<Text> m_promise;   ///< What a press would do where the pointer is.
    Qt::CursorShape m_cursor = Qt::ArrowCursor;
};

} // namespace

ToolPointer selectTool(Stage& stage)
{
    return std::make_unique<SelectTool>(stage);
}

} // namespace enthalpia::editor
