#pragma once

#include "editor/editing/catalogue.h"
#include "editor/editing/workbench.h"
#include "editor/tools/marks.h"

#include <QAction>

namespace enthalpia::editor {

class ToolHolder;

/// The MIME type of a drag from the palette. Its data is an Offer's key, in UTF-8.
constexpr QLatin1StringView offerMimeType("application/x-enthalpia-offer");

/// The tools, and which of them is in the user's hand. The canvas feeds it; panels choose what it places.
class Toolbox : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(Workbench& bench);
    ~Toolbox() override;
    Q_DISABLE_COPY_MOVE(Toolbox)

    /// Checkable, with icon, shortcut and object name: select, edit points, wire, erase, measure and so on.
    QList<QAction*> toolActions() const;

    /// How a line is drawn: polyline, rectangle, arc, freehand or coil. They are enabled while a line is in hand.
    QList<QAction*> strokeActions() const;

    /// Names these actions in the language that now holds.
    void retranslate();

    /// Takes the tool that draws, places or does this.
    void pickUp(const Offer& offer);

    /// What was picked up, until another tool is chosen; else null.
    const Offer* offer() const;

    /// Changes one of its options, which it keeps for the next time. Throws InputError.
    void setOption(std::string_view key, const Value& value);

    /// What the tool expects next.
    QString hint() const;

    /// Goes back to the select tool.
    void putDown();

    // The rest is for the canvas. Places are in the scene's coordinates.

    /// Without editing, only pointer actions work.
    void setEditing(bool editing);
    void setLens(Lens lens);

    /// Whether a drag is the canvas's to move the view with.
    bool pans() const;

    void press(Vec2 place, Qt::KeyboardModifiers modifiers, bool twice);
    void move(Vec2 place, Qt::KeyboardModifiers modifiers);
    void release(Vec2 place, Qt::KeyboardModifiers modifiers);
    void leave();
    void interrupt(); ///< The release of a press will not come.

    /// Ends a line, or puts the tool down, or selects what lies there.
    void pressOtherButton(Vec2 place);

    bool takesKey(int key) const;
    void pressKey(int key, Qt::KeyboardModifiers modifiers);

    /// Picks up the offer with this key, if there is one, for a drag from the palette.
    bool pickUp(const QString& key);

    std::optional<Typing> typing() const;
    void endTyping(const std::optional<QString>& text); ///< Nothing gives it up.

    Marks marks(const std::vector<Problem>& problems) const;
    Qt::CursorShape cursor() const;

signals:
    void looksChanged(); ///< The marks, the cursor or the typing.
    void offerChanged(); ///< Also its options.
    void hintChanged();

    /// The pointer does this to the run, or has let go: see Model::act.
    void acted(const std::optional<enthalpia::Item>& action);

private:
    std::unique_ptr<ToolHolder> m_tools;
};

} // namespace enthalpia::editor
