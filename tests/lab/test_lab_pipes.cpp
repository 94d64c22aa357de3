#include "tests/lab/lab_testing.h"

using namespace enthalpia;
using namespace enthalpia::validation;

class TestLabPipes : public QObject {
    Q_OBJECT

private slots:
    static void aDrawnSiphonEmptiesABeakerDownToItsMouth_data()
    {
        QTest::addColumn<double>("timeLapse");
        QTest::newRow("real time") << 1.0;
        QTest::newRow("time-lapse") << 60.0;
    }

    static void aDrawnSiphonEmptiesABeakerDownToItsMouth()
    {
        QFETCH(double, timeLapse);
        Scene scene = beaker("glass", 2.0, 20.0, timeLapse);
        addItem(scene, "tub", "vessel", {{"points", Points{{0.33, 0.07}, {0.33, 0.0}, {0.59, 0.0}, {0.59, 0.07}}}});
        addItem(scene, "hose", "pipe",
                {{"points", Points{{0.25, 0.145}, {0.25, 0.32}, {0.4, 0.32}, {0.4, 0.06}}}, {"bore", 0.008}});
        addItem(scene, "priming", "charge", {{"pipe", word("hose")}, {"fluid", word("water")}});
        Trial siphon(scene, 1.0);
        const double mass = siphon.at(2.0)["pot.mass"];

        // At 4 s the surface is 13.2 cm above the outlet. Darcy and Weisbach, with Blasius's factor:
        double speed = 1.0;
        for (int i = 0; i < 20; ++i) {
            const double friction = 0.3164 / std::pow(speed * 0.008 / 1e-6, 0.25);
            speed = std::sqrt(2.0 * gravity * 0.132 / (1.5 + friction * 0.585 / 0.008));
        }
        const double expected = 4.0 * 998.0 * speed * std::numbers::pi * 0.004 * 0.004;
        VERIFY_NEAR(mass - siphon.at(6.0)["pot.mass"], expected, 0.05 * expected);
        VERIFY_NEAR(siphon.at(45.0)["pot.mass"], 0.9, 0.2);
        VERIFY_NEAR(siphon["pot.mass"] + siphon["tub.mass"], 2.029, 0.01);
        QCOMPARE_LT(siphon.ledgerError(), 1e-9);
    }

    static void aDrainEmptiesATankWhereverItsMouthLies()
    {
        for (const double x : {0.2, 0.2033, 0.15, 0.1274, 0.27}) {
            Scene scene = beaker("glass", 3.0, 20.0);
            addItem(scene, "drain", "pipe", {{"points", Points{{x, 0.11}, {x, 0.05}, {0.45, 0.04}}}});
            QCOMPARE_LT(Trial(scene).at(90.0)["pot.mass"], 0.4);
        }
    }

    static void pipesHoldTheirVolume()
    {
        for (const double bore : {0.008, 0.1}) {
            Scene scene = emptyLab({});
            addItem(scene, "tube", "pipe",
                    {{"points", Points{{0.1, 0.2}, {0.5, 0.2}}},
                     {"bore", bore},
                     {"startCapped", true},
                     {"endCapped", true}});
            addItem(scene, "tap", "valve", {{"pipe", word("tube")}});
            addItem(scene, "water", "charge", {{"pipe", word("tube")}, {"fluid", word("water")}});
            const double expected = 998.2 * 0.4 * std::numbers::pi / 4.0 * bore * bore;
            VERIFY_NEAR(Trial(scene)["water.charge"], expected, 1e-3 * expected);
        }
    }

    static void aJacketCarriesOffWhatTheStillCondenses()
    {
        Trial still(shipped("still", {"wash.abv=0", "wash.temperature=95", "burner.power=1200"}));
        const double mass = still.at(400.0)["receiver.mass"];
        const double rate = (still.at(700.0)["receiver.mass"] - mass) / 300.0;
        // Steam gives its latent heat, and up to 85 K more as a liquid.
        QCOMPARE_GT(still["jacket.power"], rate * 2256e3 * 0.97);
        QCOMPARE_LT(still["jacket.power"], rate * (2256e3 + 85.0 * 4190.0) * 1.03);
        VERIFY_NEAR(rate * 2256e3, 1200.0, 0.08 * 1200.0);
    }

    static void theFirstDropFallsWhenTheWashBoils()
    {
        Trial still(shipped("still"));
        while (still["receiver.mass"] == 0.0 && still.time() < 1200.0) {
            still.runUntil(still.time() + 2.0);
        }
        VERIFY_NEAR(still["pot.temperature"], zeroCelsius + 89.0, 1.0);
    }

    static void withoutCoolingWaterTheSpiritIsLost()
    {
        Trial still(shipped("still", {"jacket.flowRate=0", "wash.temperature=85"}));
        QCOMPARE_LT(still.at(900.0)["pot.mass"], 1.7);
        QCOMPARE_LT(still["receiver.mass"], 0.1);
        QCOMPARE_LT(still.ledgerError(), 1e-9);
    }

    static void anOpenJointIsReportedAndLosesTheCharge()
    {
        Scene scene = shipped("fridge");
        Points line = scene.item("liquidLine").points("points");
        line.front().x -= 0.02;
        scene.apply({"liquidLine", "points", line});
        Trial fridge(scene);
        QCOMPARE(fridge.model().problems().size(), 1U);
        QCOMPARE(fridge.model().problems().front().item, "circuit");
        QCOMPARE_LT(fridge.at(600.0)["compressor.dischargePressure"], 1.5e5);
        QCOMPARE_LT(fridge.ledgerError(), 1e-9);
    }

    // Unlike the shipped one in every measure, with the default of every property.
    static void aFirstLoopCools()
    {
        Scene scene = emptyLab({{"width", 1.2}, {"height", 0.9}, {"depth", 0.3}});
        addItem(scene, "box", "wall",
                {{"points", Points{{0.1, 0.3}, {0.5, 0.3}, {0.5, 0.7}, {0.1, 0.7}, {0.1, 0.3}}},
                 {"material", word("insulation")},
                 {"thickness", 0.04}});
        addItem(scene, "loop", "pipe",
                {{"points", Points{{0.6, 0.15},
                                   {1.1, 0.15},
                                   {1.1, 0.3},
                                   {0.7, 0.3},
                                   {0.7, 0.45},
                                   {1.1, 0.45},
                                   {1.1, 0.6},
                                   {0.7, 0.6},
                                   {0.7, 0.65},
                                   {0.15, 0.65},
                                   {0.15, 0.55},
                                   {0.45, 0.55},
                                   {0.45, 0.45},
                                   {0.15, 0.45},
                                   {0.15, 0.35},
                                   {0.6, 0.35},
                                   {0.6, 0.15}}}});
        addItem(scene, "charge", "charge", {{"pipe", word("loop")}});
        addItem(scene, "compressor", "compressor", {{"pipe", word("loop")}, {"at", 0.02}});
        addItem(scene, "throttle", "throttle", {{"pipe", word("loop")}, {"at", 0.51}});
        addItem(scene, "inside", "thermometer", {{"position", Vec2{0.3, 0.4}}});
        Trial cooler(scene);
        QCOMPARE_LT(cooler.at(1800.0)["inside.temperature"], zeroCelsius + 8.0);
        QCOMPARE_LT(cooler.ledgerError(), 1e-9);
    }
};

QTEST_GUILESS_MAIN(TestLabPipes)
#include "test_lab_pipes.moc"
