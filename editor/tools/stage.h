#pragma once

#include "editor/editing/workbench.h"
#include "editor/tools/marks.h"
#include "editor/tools/survey.h"

namespace enthalpia::editor {

/// How near a click must come to something small, in px.
constexpr double pointReach = 12.0;

struct Pointer {
    Vec2 place;
    Vec2 start;           ///< Where the button went down.
    bool present = false; ///< Over the canvas.
    bool down = false;
    bool dragged = false; ///< It has left `start` by more than a shaky hand would.
    bool twice = false;   ///< The second press of a double click.
    Qt::KeyboardModifiers modifiers;

    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
};

/// What every tool works on, and how it answers. The toolbox fills it in and reads it after each event.
class Stage {
public:
    explicit Stage(Workbench& workbench) : m_bench(&workbench) {}

    Workbench& bench() const { return *m_bench; }
    const Registry& registry() const { return m_bench->model().registry; }

    /// Of the committed scene, and of the one with the preview. Both last until the next change of their scene.
    const Survey& survey() const;
    const Survey& shown() const;

    double pixels(double count) const { return count * lens.pixel; }
    bool isNear(Vec2 a, Vec2 b, double pixelCount) const { return length(a - b) <= pixels(pixelCount); }
    Vec2 inside(Vec2 point) const; ///< The nearest place in the scene, rounded as files keep it.

    /// What its picture covers.
    Bounds pictureOf(const Contour& contour) const;

    /// A length for a new thing that suits both the scene and the zoom, on the grid.
    double usualLength() const;

    using Work = std::function<void(Scene&)>;
    void preview(const Work& work, Workbench::Reach reach = Workbench::Reach::AtTheEnd) const;

    /// One undo step. It resets the tool, which must have read its own state by then.
    void commit(const Message& name, const Work& work, const QString& mergeKey = {});

    /// The same for work that adds something and returns its id, which is then selected.
    void add(const QString& label, const std::function<std::string(Scene&)>& work);

    Lens lens;
    Pointer pointer;
    std::string enteredGroup; ///< Its parts are picked one by one.
    QString notice;           ///< Stands in for the tool's hint until the next press.
    bool toolIsDone = false;
    bool wantsPointsTool = false;

    std::optional<Typing> typing;
    std::function<void(const QString&)> typed;
    std::function<void(const std::optional<Item>&)> act;

private:
    Workbench* m_bench;
    mutable std::shared_ptr<const Survey> m_committed;
    mutable std::shared_ptr<const Survey> m_shown;

    /// Pictures as last seen, in px from their anchors. The frame lags behind a drag.
    mutable std::unordered_map<std::string, Bounds> m_pictures;
};

/// A length as a tag shows it, in mm, cm or m.
QString lengthText(double metres);
QString angleText(double radians);
QString sizeText(Vec2 size);

} // namespace enthalpia::editor
