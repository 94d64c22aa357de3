#include "tests/lab/lab_testing.h"

using namespace enthalpia;
using namespace enthalpia::validation;

class TestLabHeat : public QObject {
    Q_OBJECT

private slots:
    static void fiveHundredWattsForAMinuteAreThirtyKilojoules()
    {
        Scene scene = beaker("ideal", 1.5, 20.0);
        addLid(scene, false);
        addRod(scene, 500.0);
        Trial kettle(scene);
        VERIFY_NEAR(kettle.at(60.0)["rod.energy"], 30e3, 1e-6);
        const double start = kettle["pot.temperature"];
        VERIFY_NEAR(kettle.at(360.0)["pot.temperature"] - start, 150e3 / (1.5 * 4181.0), 0.24);
        QCOMPARE_LT(kettle.ledgerError(), 1e-9);
    }

    static void waterBoilsOffAtItsLatentHeat_data()
    {
        QTest::addColumn<double>("kilopascals");
        QTest::addColumn<double>("celsius");
        QTest::addColumn<double>("latentHeat");
        // Wagner and Pruß 2002
        QTest::newRow("sea level") << 101.42 << 100.0 << 2256.4e3;
        QTest::newRow("3000 m") << 70.182 << 90.0 << 2282.5e3;
    }

    static void waterBoilsOffAtItsLatentHeat()
    {
        QFETCH(double, kilopascals);
        QFETCH(double, celsius);
        QFETCH(double, latentHeat);
        Scene scene = beaker("ideal", 1.5, 85.0);
        scene.apply({"room", "pressure", kilopascals});
        addRod(scene, 2000.0);
        Trial kettle(scene);
        const double mass = kettle.at(120.0)["pot.mass"];
        VERIFY_NEAR(kettle["pot.temperature"], zeroCelsius + celsius, 0.1);
        const double expected = 2000.0 * 600.0 / latentHeat;
        VERIFY_NEAR(mass - kettle.at(720.0)["pot.mass"], expected, 0.02 * expected);
        QCOMPARE_LT(kettle.ledgerError(), 1e-9);
    }

    static void aSealedPotPassesOneHundredDegrees()
    {
        Scene scene = beaker("ideal", 1.0, 90.0);
        addLid(scene, true);
        addRod(scene, 1000.0);
        Trial cooker(scene);
        VERIFY_NEAR(cooker.at(180.0)["pot.temperature"], zeroCelsius + 90.0 + 180e3 / 4230.0, 2.5);
        VERIFY_NEAR(cooker["pot.mass"], 1.0, 0.006);
        QCOMPARE_LT(cooker.ledgerError(), 1e-9);
    }

    static void heatedFromAboveTheBottomStaysCold()
    {
        Scene scene = beaker("ideal", 3.0, 20.0);
        addRod(scene, 300.0, 0.225);
        addItem(scene, "top", "thermometer", {{"position", Vec2{0.2, 0.238}}});
        addItem(scene, "bottom", "thermometer", {{"position", Vec2{0.2, 0.115}}});
        Trial tube(scene);
        QCOMPARE_GT(tube.at(400.0)["top.temperature"], zeroCelsius + 55.0);
        QCOMPARE_LT(tube["bottom.temperature"], zeroCelsius + 20.5);
    }

    static void hotCopperInWaterGivesTheMixingTemperature()
    {
        Scene scene = beaker("ideal", 1.0, 20.0);
        addLid(scene, true);
        addItem(scene, "copper", "block",
                {{"position", Vec2{0.18, 0.1}},
                 {"width", 0.04},
                 {"height", 0.02},
                 {"material", word("copper")},
                 {"mass", 0.7},
                 {"temperature", 100.0}});
        Trial calorimeter(scene);
        const double expected = (0.7 * 385.0 * 100.0 + 4183.0 * 20.0) / (0.7 * 385.0 + 4183.0);
        VERIFY_NEAR(calorimeter.at(600.0)["pot.temperature"], zeroCelsius + expected, 0.15);
    }

    static void aBowlCoolsAlikeHoweverFinelyItIsDrawn()
    {
        const auto cooling = [](int segments, double particleSize) {
            Points bowl;
            for (int i = 0; i <= segments; ++i) {
                const double angle = std::numbers::pi * i / segments;
                bowl.push_back({0.3 - 0.15 * std::cos(angle), 0.25 - 0.15 * std::sin(angle)});
            }
            Scene scene = emptyLab({{"particleSize", particleSize}, {"airCell", 0.03}});
            addItem(scene, "bowl", "vessel", {{"points", bowl}, {"material", word("glass")}});
            addItem(scene, "water", "fill", {{"position", Vec2{0.3, 0.2}}, {"mass", 2.0}, {"temperature", 80.0}});
            return zeroCelsius + 80.0 - Trial(scene).at(900.0)["bowl.temperature"];
        };
        const double coarse = cooling(12, 0.005);
        QCOMPARE_GT(coarse, 3.0);
        VERIFY_NEAR(cooling(400, 0.005), coarse, 0.05 * coarse);
        VERIFY_NEAR(cooling(12, 0.003), coarse, 0.05 * coarse);
    }

    static void aThermostatHoldsABath()
    {
        Scene scene = beaker("glass", 1.0, 30.0);
        addRod(scene, 200.0);
        addItem(scene, "thermostat", "thermostat",
                {{"position", Vec2{0.2, 0.13}}, {"setpoint", 37.0}, {"switches", std::vector<std::string>{"rod"}}});
        Trial bath(scene);
        bath.runUntil(1500.0);
        VERIFY_NEAR(least(bath.readings("pot.temperature", 300.0)), zeroCelsius + 36.5, 0.3);
        VERIFY_NEAR(most(bath.readings("pot.temperature", 300.0)), zeroCelsius + 37.5, 0.3);
    }

    static void aHotplateHeatsThePotWhereverItTouches_data()
    {
        QTest::addColumn<double>("bottom");
        QTest::addColumn<double>("plate");
        QTest::newRow("under it") << 0.1 << 0.096;
        QTest::newRow("on its line") << 0.1 << 0.1;
        QTest::newRow("a little too high") << 0.1 << 0.104;
        QTest::newRow("on the bench") << 0.0 << 0.0;
    }

    static void aHotplateHeatsThePotWhereverItTouches()
    {
        QFETCH(double, bottom);
        QFETCH(double, plate);
        Scene scene = beaker("copper", 1.5, 20.0);
        scene.apply({"pot", "points", Points{{0.1, 0.3}, {0.1, bottom}, {0.3, bottom}, {0.3, 0.3}}});
        addItem(scene, "plate", "hotplate",
                {{"from", Vec2{0.11, plate}}, {"to", Vec2{0.29, plate}}, {"power", 1000.0}});
        Trial pot(scene);
        // The pot, the plate and the room take a tenth or so.
        const double share = (pot.at(300.0)["pot.temperature"] - zeroCelsius - 20.0) * 1.5 * 4181.0 / 300e3;
        VERIFY_NEAR(share, 0.9, 0.07);
        QVERIFY(pot.model().problems().empty());
    }

    static void ofTwoThermostatsInABlockTheLowerDecides()
    {
        Scene scene = emptyLab({});
        addItem(scene, "block", "block",
                {{"position", Vec2{0.2, 0.1}}, {"height", 0.02}, {"material", word("copper")}});
        addItem(scene, "plate", "hotplate", {{"from", Vec2{0.2, 0.098}}, {"to", Vec2{0.3, 0.098}}, {"power", 30.0}});
        for (const auto& [id, setpoint] : {std::pair{"low", 40.0}, {"high", 70.0}}) {
            addItem(scene, id, "thermostat",
                    {{"position", Vec2{0.25, 0.11}},
                     {"setpoint", setpoint},
                     {"switches", std::vector<std::string>{"plate"}}});
        }
        VERIFY_NEAR(Trial(scene).at(1200.0)["block.temperature"], zeroCelsius + 40.0, 1.0);
    }

    static void aSealedBoilerIsStoppedBeforeItLeavesTheData()
    {
        Scene scene = beaker("steel", 0.5, 90.0);
        addLid(scene, true);
        addRod(scene, 3000.0);
        Trial boiler(scene);
        while (boiler.model().problems().empty() && boiler.time() < 1000.0) {
            boiler.runUntil(boiler.time() + 2.0);
        }
        // Water boils at 250.4 °C under 40 bar (Wagner and Pruß 2002).
        VERIFY_NEAR(boiler["pot.temperature"], zeroCelsius + 250.4, 3.0);
        QCOMPARE(boiler.model().problems().front().severity, Problem::Severity::Error);
    }

    static void aPotThatBoilsDryTripsItsHeater()
    {
        Scene scene = beaker("steel", 0.1, 90.0);
        addItem(scene, "plate", "hotplate",
                {{"from", Vec2{0.11, 0.098}}, {"to", Vec2{0.29, 0.098}}, {"power", 2000.0}});
        Trial pot(scene);
        QCOMPARE_LT(pot.at(600.0)["pot.mass"], 1e-3);
        VERIFY_NEAR(most(pot.readings("plate.temperature")), zeroCelsius + 350.0, 10.0);
        QCOMPARE_LT(pot["plate.power"], 500.0);
        QCOMPARE(pot.model().problems().size(), 1U);
        QCOMPARE_LT(pot.ledgerError(), 1e-9);
    }
};

QTEST_GUILESS_MAIN(TestLabHeat)
#include "test_lab_heat.moc"
