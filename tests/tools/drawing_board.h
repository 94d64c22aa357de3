#pragma once

#include "tests/tools/hand.h"

namespace enthalpia::test {

/// A canvas with its tools on an empty bench, and no run behind it. Its grid is 1 cm.
struct DrawingBoard {
    DrawingBoard()
    {
        bench.reset(editor::newScene(modelKind("lab"), modelKind("lab").starts.front()));
        canvas.setFrame(std::make_shared<const Frame>(Frame{.size = {0.6, 0.4}}));
        canvas.addActions(toolbox.toolActions() + toolbox.strokeActions() + canvas.viewActions());
        canvas.resize(760, 560);
        canvas.show();
        canvas.activateWindow();
        isActive = QTest::qWaitForWindowActive(&canvas);
    }

    void take(const char* offer) { QVERIFY2(toolbox.pickUp(QString(offer)), offer); }
    void showModel() { canvas.setFrame(std::make_shared<const Frame>(bench.model().create(bench.scene())->frame())); }

    const Item& item(std::string_view id) const { return bench.committed().item(id); }
    const std::vector<Vec2>& points(std::string_view id) const { return item(id).points("points"); }
    int steps() { return bench.history().index(); }

    void draw(const char* offer, Qt::Key stroke, Vec2 from, Vec2 to)
    {
        take(offer);
        hand.key(stroke);
        hand.drag(from, to);
        hand.key(Qt::Key_S);
    }

    void place(const char* offer, Vec2 at)
    {
        take(offer);
        hand.click(at);
    }

    std::vector<Vec2> marked(editor::Mark::Look look, const std::vector<Problem>& problems = {}) const
    {
        std::vector<Vec2> places;
        for (const editor::Mark& mark : toolbox.marks(problems)) {
            if (mark.look == look) {
                places.insert(places.end(), mark.points.begin(), mark.points.end());
            }
        }
        return places;
    }

    editor::Workbench bench;
    editor::Toolbox toolbox{bench};
    app::Canvas canvas{bench, toolbox};
    Hand hand{canvas};
    bool isActive = false;
};

} // namespace enthalpia::test
