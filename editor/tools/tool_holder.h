#pragma once

#include "editor/editing/catalogue.h"
#include "editor/tools/tool_actions.h"

namespace enthalpia::editor {

class Toolbox;

/// Which tool is in hand, and when it is changed for another. The toolbox feeds it, and emits its signals.
class ToolHolder {
public:
    ToolHolder(Toolbox& box, Workbench& bench) : stage(bench), tool(selectTool(stage)), m_box(&box) {}

    bool isAction() const { return offer && offer->sort == Offer::Sort::Action; }
    bool isActive() const { return stage.bench().hasScene() && (editing || isAction()); }
    bool isBusy() const { return stage.pointer.down || tool->isBusy(); }

    /// In the middle of a drag, Delete means the drag and not the selection.
    bool givesUp(int key) const { return key == Qt::Key_Escape || (key == Qt::Key_Delete && stage.pointer.down); }

    /// Lets the tool take an event, and sees to what follows from it.
    void deliver(const std::function<void()>& event);
    void dropGesture();

    void choose(QAction& action);
    void pickUp(const Offer& picked, QAction* button = nullptr);
    bool pickUpFirst(const std::function<bool(const Offer&)>& test, QAction* button = nullptr);
    void take(ToolPointer next, std::shared_ptr<Offer> nextOffer, QAction* button);

    void announce();

    Stage stage;
    ToolActions actions;
    std::shared_ptr<Offer> offer;
    ToolPointer tool;
    std::map<QString, Item> keptOptions;
    std::optional<Marks> pipeEnds; ///< Of the scene as shown.
    bool editing = true;

private:
    void attempt(const std::function<void()>& work);

    /// After a placing, Shift keeps the tool. A new thermostat goes on to its wire.
    void carryOn();

    Toolbox* m_box;
    QString m_hint;
};

} // namespace enthalpia::editor
