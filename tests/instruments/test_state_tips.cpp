#include "app/canvas/state_tips.h"
#include "tests/lab/lab_testing.h"
#include "tests/tools/drawing_board.h"

#include <QToolTip>

using namespace enthalpia;
using namespace enthalpia::validation;

class TestStateTips : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { QLocale::setDefault(QLocale::English); }

    static void showsItemsAndMatter()
    {
        Scene scene = beaker("glass", 1.0, 60.0);
        scene.apply({"water", "fluid", word("ethanol-water")});
        scene.apply({"water", "abv", 40.0});
        addItem(scene, "line", "pipe", {{"points", Points{{0.35, 0.3}, {0.55, 0.3}}}});
        addItem(scene, "probe", "thermometer", {{"position", Vec2{0.5, 0.1}}});
        scene.items.back().label = {{"en", "<b>Mine"}};
        const auto model = modelKind("lab").create(scene);
        app::StateTips::Moment moment{std::make_shared<const Frame>(model->frame()),
                                      std::make_shared<const Scene>(scene),
                                      std::vector<double>(channelsOf(scene).size())};
        model->read(moment.readings);

        test::DrawingBoard board;
        board.bench.reset(scene);
        board.canvas.setFrame(moment.frame);
        board.canvas.setBuilding(false);
        app::StateTips tips(board.canvas, board.bench, [] { return true; });
        tips.follow(moment);
        const auto textAt = [&](Vec2 place) { return tips.textAt(board.canvas.pixelOf(place)); };
        QCOMPARE(textAt({0.5, 0.1}), "<b>Mine\nTemperature: 20.0 °C");
        QCOMPARE(textAt({0.4, 0.2}), "Air or vapour\nTemperature: 20.0 °C");
        QVERIFY(textAt({0.15, 0.11}).contains("Mass: 1.000 kg"));
        QVERIFY(textAt({0.15, 0.11}).endsWith("Ethanol and water\nTemperature: 60.0 °C\nAlcohol: 40.0 % vol"));
        QVERIFY(textAt({0.45, 0.3}).contains("In the pipe\nTemperature: 20.0 °C"));
        QCOMPARE(textAt({-0.1, 0.2}), "");

        board.hand.click({0.5, 0.1});
        QVERIFY(QToolTip::text().contains("&lt;b&gt;Mine"));
    }

    static void instrumentsGetAReadoutAndDiagramsNone()
    {
        test::DrawingBoard board;
        std::size_t readouts = 0;
        for (const char* kind :
             {"balance", "level-gauge", "density-probe", "heat-flow-meter", "energy-meter", "stopwatch"}) {
            board.place(kind, {0.3, 0.2});
            QCOMPARE(board.bench.scene().itemsOf("readout").size(), ++readouts);
        }
        board.place("energy-diagram", {0.3, 0.2});
        QCOMPARE(board.bench.scene().itemsOf("energy-diagram").size(), 1);
        QCOMPARE(board.bench.scene().itemsOf("readout").size(), readouts);
        board.showModel();
    }
};

QTEST_MAIN(TestStateTips)
#include "test_state_tips.moc"
