#include "editor/document.h"
#include "tests/lab/lab_testing.h"
#include "tests/lab/states.h"

using namespace enthalpia;
using namespace enthalpia::validation;

class TestLabRuns : public QObject {
    Q_OBJECT

private slots:
    static void everyShippedSceneStartsWithoutAProblem()
    {
        QVERIFY(!editor::shippedScenes().empty());
        for (const QString& name : editor::shippedScenes()) {
            Trial run(editor::shippedScene(name).scene);
            QVERIFY2(run.at(std::min(1.0, run.model().timeLapseLimit())).model().problems().empty(), qPrintable(name));
        }
    }

    static void aRestoredRunEqualsTheUnbrokenOne_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("steps");
        QTest::newRow("still") << "still" << 1100;
        QTest::newRow("fridge") << "fridge" << 400;
        QTest::newRow("dam-break") << "dam-break" << 50;
    }

    static void aRestoredRunEqualsTheUnbrokenOne()
    {
        QFETCH(QString, name);
        QFETCH(int, steps);
        editor::Document document = editor::shippedScene(name);
        const auto unbroken = editor::createModel(document);
        takeSteps(*unbroken, steps);
        document.moment = {stateOf(*unbroken)};
        const auto restored = editor::createModel(document);
        for (int i = 0; i < 100; ++i) {
            unbroken->step();
            // Looking at a run must not change it either.
            QVERIFY(!restored->frame().layers.empty());
            restored->step();
        }
        QCOMPARE(firstDifference(stateOf(*unbroken), stateOf(*restored)), "");
    }

    static void theTimeLapseDropsWhileLiquidFallsAndThenRecovers()
    {
        Scene scene = emptyLab({{"particleSize", 0.005}});
        addItem(scene, "water", "column", {{"position", Vec2{0.0, 0.0}}, {"width", 0.1}, {"height", 0.2}});
        Trial splash(scene);
        QCOMPARE(splash.at(0.8).model().timeLapse(), 1.0);
        QCOMPARE(splash.at(300.0).model().timeLapse(), 60.0);
    }

    static void dripsAndBubblesDoNotSlowTheClock()
    {
        Trial still(shipped("still"));
        QCOMPARE_GT(still.at(1800.0)["receiver.mass"], 0.3);
        QCOMPARE_LT(still.model().visibleTime(), 1.15 * 1800.0 / 60.0);
    }

    static void aProbeWithNothingToReadReadsNothing()
    {
        Trial still(shipped("still"));
        QVERIFY(std::isnan(still["spout.abv"]));
        QVERIFY(std::isnan(still["receiver.abv"]));
        VERIFY_NEAR(still["pot.abv"], 0.2, 1e-9);
        VERIFY_NEAR(still["pot.mass"], 2.0, 1e-9);
    }

    static void aColumnFillsItsRectangleExceptWhereABlockIs()
    {
        Scene scene = emptyLab({{"particleSize", 0.005}});
        addItem(scene, "tank", "vessel",
                {{"points", Points{{0.1025, 0.3}, {0.1025, 0.1}, {0.3025, 0.1}, {0.3025, 0.3}}}});
        addItem(scene, "block", "block", {{"position", Vec2{0.15, 0.1}}, {"height", 0.05}});
        addItem(scene, "water", "column", {{"position", Vec2{0.1025, 0.1}}, {"width", 0.2}});
        VERIFY_NEAR(Trial(scene)["tank.volume"], (0.2 * 0.1 - 0.1 * 0.05) * 0.1, 1e-9);
    }

    static void aFillThatMissesItsVesselIsReported()
    {
        Scene scene = beaker("glass", 1.0, 20.0);
        scene.apply({"pot", "points", Points{{0.1, 0.3}, {0.1, 0.1}, {0.25, 0.1}}});
        QCOMPARE(Trial(scene).model().problems().size(), 1U);
    }

    static void propertiesChangeDuringARun()
    {
        Trial still(shipped("still"));
        still.at(60.0).set("burner.power=2kW");
        VERIFY_NEAR(still.at(120.0)["burner.energy"], 60.0 * (750.0 + 2000.0), 1e-3);
        still.set("wash.mass=1");
        VERIFY_NEAR(still.at(121.0)["pot.mass"], 1.0, 0.01);
    }

    static void whatCannotBeBuiltIsRefusedAtItsPlace_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("assignment");
        QTest::addColumn<QString>("item");
        QTest::newRow("overfull") << "still" << "wash.mass=50" << "wash";
        QTest::newRow("outside") << "still" << "world.width=0.5" << "condenser";
        QTest::newRow("backwards") << "still" << "jacket.from=0.9" << "jacket";
        QTest::newRow("overcharged") << "fridge" << "circuit.charge=5" << "circuit";
        QTest::newRow("too fine") << "dam-break" << "world.particleSize=0.0005" << "world";
        QTest::newRow("too wide") << "dam-break" << "column.width=5" << "column";
    }

    static void whatCannotBeBuiltIsRefusedAtItsPlace()
    {
        QFETCH(QString, name);
        QFETCH(QString, assignment);
        QFETCH(QString, item);
        try {
            editor::createModel(editor::shippedScene(name, {assignment.toStdString()}));
            QFAIL("It was accepted.");
        } catch (const InputError& error) {
            QCOMPARE(error.problem().item, item.toStdString());
        }
    }
};

QTEST_GUILESS_MAIN(TestLabRuns)
#include "test_lab_runs.moc"
