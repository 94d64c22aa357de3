#include "editor/tools/line_tool.h"

namespace enthalpia::editor {
namespace {

/// A click sets each corner. A drag at the very start draws one straight line.
class PolylineTool final : public LineTool {
public:
    using LineTool::LineTool;

    Text hint() const override
    {
        if (m_corners.empty()) {
            return SIM_TEXT("Tools", "Click where the line starts, or drag a straight one.");
        }
        return drawsPipe()
                   ? SIM_TEXT("Tools",
                              "Click the next corner. Click a pipe to join it, or the last corner again to finish.")
                   : SIM_TEXT("Tools",
                              "Click the next corner. Click a wall to meet it, or the last corner again to finish.");
    }

    void press() override
    {
        // A double click whose first half has finished a line must not start the next.
        m_justStarted = m_corners.empty() && !pointer().twice;
        if (m_justStarted) {
            m_corners = {here().place};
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
        if (m_corners.empty() || (m_justStarted && !pointer().dragged)) {
            return;
        }
        if (isOnLastCorner()) {
            finish();
        } else if (m_justStarted || here().joins()) {
            keep(line());
        } else {
            m_corners = line();
        }
    }

    bool takes(int key) const override
    {
        return isBusy() &&
               (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Backspace || key == Qt::Key_Delete);
    }

    void key(int key) override
    {
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            finish();
        } else {
            m_corners.pop_back();
        }
        show();
    }

    bool isBusy() const override { return !m_corners.empty(); }
    void finish() override { keep(m_corners); }
    void reset() override { m_corners.clear(); }

    void mark(Marks& marks) const override
    {
        LineTool::mark(marks);
        marks.push_back({Mark::Look::Point, m_corners});
    }

private:
    bool isOnLastCorner() const
    {
        return stage().isNear(pointer().place, m_corners.back(), 5.0) || here().place == m_corners.back();
    }

    Snap here() const override
    {
        if (m_corners.empty()) {
            return snapped(pointer().place);
        }
        const auto loop = m_corners.size() > 2 ? std::optional(m_corners.front()) : std::nullopt;
        return snapped(pointer().place, {m_corners.back(), m_corners.front()}, loop);
    }

    plane::Line line() const override
    {
        plane::Line drawn = m_corners;
        if (!drawn.empty() && !isOnLastCorner()) {
            drawn.push_back(here().place);
        }
        return drawn;
    }

    QString tag(const plane::Line& drawn) const override
    {
        const Vec2 last = drawn.back() - drawn[drawn.size() - 2];
        return lengthText(length(last)) + "   " + angleText(plane::angleOf(last));
    }

    plane::Line m_corners;
    bool m_justStarted = false;
};

} // namespace

ToolPointer polylineTool(Stage& stage, const Offer& offer)
{
    return std::make_unique<PolylineTool>(stage, offer);
}

} // namespace enthalpia::editor
