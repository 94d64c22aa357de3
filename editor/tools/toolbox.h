#pragma once

#include "editor/editing/catalogue.h"
#include "editor/editing/workbench.h"

#include <QAction>

namespace enthalpia::editor {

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

    /// Takes the tool that draws, places or does this.
    void pickUp(const Offer& offer);

    /// What was picked up, until another tool is chosen; else null.
    const Offer* offer() const;

    /// Changes one of its options, which it keeps for the next time. Throws InputError.
    void setOption(std::string_view key, const Value& value);

    /// What the tool expects next.
    QString hint() const;

signals:
    void offerChanged(); ///< Also its options.
    void hintChanged();

    /// The pointer does this to the run, or has let go: see Model::act.
    void acted(const std::optional<enthalpia::Item>& action);

private:
    class Tools;

    std::unique_ptr<Tools> m_tools;
};

} // namespace enthalpia::editor
