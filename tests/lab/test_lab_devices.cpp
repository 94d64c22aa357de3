#include "simcore/thermo/saturation.h"
#include "tests/lab/lab_testing.h"

using namespace enthalpia;
using namespace enthalpia::validation;

namespace {

constexpr double waterWeight = 998.2 * gravity; // Pa/m

/// A pipe "line" from the bottom of the beaker up to `top`, across and down to the beaker's rim.
void addLift(Scene& scene, double top)
{
    addItem(scene, "line", "pipe", {{"points", Points{{0.13, 0.115}, {0.13, top}, {0.26, top}, {0.26, 0.25}}}});
    addItem(scene, "meter", "flow-meter", {{"pipe", word("line")}, {"at", 0.9}});
}

Scene closedLoop()
{
    Scene scene = emptyLab({{"airCell", 0.03}});
    addItem(scene, "line", "pipe", {{"points", Points{{0.1, 0.1}, {0.5, 0.1}, {0.5, 0.3}, {0.1, 0.3}, {0.1, 0.1}}}});
    addItem(scene, "water", "charge", {{"pipe", word("line")}, {"fluid", word("water")}});
    addItem(scene, "pump", "pump", {{"pipe", word("line")}, {"at", 0.1}});
    addItem(scene, "meter", "flow-meter", {{"pipe", word("line")}, {"at", 0.7}});
    return scene;
}

Scene closedFlask(double mass, double celsius)
{
    Scene scene = beaker("glass", mass, celsius);
    addLid(scene, true);
    addItem(scene, "gauge", "manometer", {{"position", Vec2{0.2, 0.28}}});
    return scene;
}

void addTub(Scene& scene, double mass)
{
    addItem(scene, "tub", "vessel",
            {{"points", Points{{0.36, 0.25}, {0.36, 0.0}, {0.56, 0.0}, {0.56, 0.25}}}, {"material", word("ideal")}});
    addItem(scene, "bath", "fill", {{"position", Vec2{0.46, 0.2}}, {"mass", mass}});
}

bool hasProblem(const Trial& trial, std::string_view id)
{
    return std::ranges::count(trial.model().problems(), id, &Problem::item) > 0;
}

void addTimeLapses()
{
    QTest::addColumn<double>("timeLapse");
    for (const double timeLapse : {15.0, 600.0}) {
        QTest::addRow("%g", timeLapse) << timeLapse;
    }
}

} // namespace

class TestLabDevices : public QObject {
    Q_OBJECT

private slots:
    static void aPumpPrimesItselfAndLiftsNoHigherThanItsHead()
    {
        Scene scene = beaker("glass", 2.0, 20.0);
        addLift(scene, 0.39);
        addItem(scene, "pump", "pump", {{"pipe", word("line")}, {"at", 0.1}, {"head", 0.08}});
        Trial trial(scene, 1.0);
        VERIFY_NEAR(trial.at(10.0)["pump.pressureRise"], 0.08 * waterWeight, 0.002 * waterWeight);
        QCOMPARE_LT(std::abs(trial["meter.massFlow"]), 1e-4);
        trial.set("pump.head=0.4");
        QCOMPARE_GT(trial.at(16.0)["meter.speed"], 1.0);
        VERIFY_NEAR(trial["pump.power"], trial["pump.pressureRise"] * trial["meter.flowRate"],
                    0.03 * trial["pump.power"]);
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }

    static void aThrottledPumpCavitatesAtTheVapourPressure()
    {
        Scene scene = beaker("ideal", 2.0, 60.0, 1.0);
        addLift(scene, 0.33);
        addItem(scene, "valve", "valve", {{"pipe", word("line")}, {"at", 0.1}, {"open", 0.05}});
        addItem(scene, "pump", "pump", {{"pipe", word("line")}, {"at", 0.3}, {"head", 4.0}});
        Trial trial(scene, 1.0);
        QVERIFY(!hasProblem(trial.at(6.0), "pump"));
        trial.set("pump.head=20");
        const double flow = trial.at(9.0)["pump.flowRate"];
        QVERIFY(hasProblem(trial, "pump"));
        VERIFY_NEAR(trial["pump.suctionPressure"], 19.95e3 + 2.5e3, 3e3);
        trial.set("pump.head=40");
        VERIFY_NEAR(trial.at(12.0)["pump.flowRate"], flow, 0.02 * flow);
    }

    static void aCheckValvePassesOneWayOnly_data() { addTimeLapses(); }
    static void aCheckValvePassesOneWayOnly()
    {
        QFETCH(double, timeLapse);
        Scene scene = closedLoop();
        scene.apply({"world", "timeLapse", timeLapse});
        addItem(scene, "check", "check-valve", {{"pipe", word("line")}, {"at", 0.4}});
        Trial trial(scene);
        QCOMPARE_GT(trial.at(20.0)["meter.speed"], 0.5);
        trial.set("check.openingPressure=4");
        QCOMPARE(trial.at(60.0)["check.massFlow"], 0.0);
        trial.set("check.openingPressure=3");
        QCOMPARE_GT(trial.at(100.0)["meter.speed"], 0.2);
        trial.set("pump.reversed=true");
        QCOMPARE_LT(std::abs(trial.at(140.0)["meter.speed"]), 1e-3);
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }

    static void aReliefValveLetsAWarmingPipeDrip_data() { addTimeLapses(); }
    static void aReliefValveLetsAWarmingPipeDrip()
    {
        QFETCH(double, timeLapse);
        Scene scene = closedLoop();
        scene.apply({"world", "timeLapse", timeLapse});
        addItem(scene, "relief", "relief-valve",
                {{"pipe", word("line")}, {"position", Vec2{0.3, 0.3}}, {"openingPressure", 150.0}});
        addItem(scene, "gauge", "manometer", {{"pipe", word("line")}, {"position", Vec2{0.31, 0.3}}});
        addItem(scene, "sleeve", "heating-sleeve",
                {{"pipe", word("line")}, {"control", word("temperature")}, {"temperature", 70.0}});
        addItem(scene, "probe", "thermometer", {{"pipe", word("line")}, {"position", Vec2{0.1, 0.2}}});
        Trial trial(scene);
        VERIFY_NEAR(trial.at(200.0)["probe.temperature"], zeroCelsius + 70.0, 0.2);
        VERIFY_NEAR(most(trial.readings("gauge.gaugePressure")), 150e3, 1e3);
        // Water swells by 2.09 % up to 70 °C, and the pipe gives 0.15 %.
        VERIFY_NEAR(trial["relief.mass"] / trial["water.charge"], 0.0209 - 0.0019, 0.001);
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }

    static void aReliefValveInTheOpenIsReported()
    {
        Scene scene = beaker("glass", 1.0, 20.0);
        addItem(scene, "relief", "relief-valve", {{"position", Vec2{0.1, 0.25}}});
        QVERIFY(hasProblem(Trial(scene).at(1.0), "relief"));
        addLid(scene, true);
        QVERIFY(!hasProblem(Trial(scene).at(1.0), "relief"));
    }

    static void aManometerFeelsTheDepth()
    {
        Scene scene = beaker("glass", 3.0, 20.0);
        addItem(scene, "gauge", "manometer", {{"position", Vec2{0.2, 0.12}}});
        VERIFY_NEAR(Trial(scene).at(20.0)["gauge.gaugePressure"], (0.1503 - 0.02) * waterWeight, 0.003 * waterWeight);
    }

    static void aTapAndADrainSettleAtTorricellisLevel()
    {
        Scene scene = beaker("ideal", 1.4, 20.0);
        addItem(scene, "tap", "tap", {{"position", Vec2{0.15, 0.3}}, {"flowRate", 0.06}, {"temperature", 40.0}});
        addItem(scene, "drain", "drain", {{"position", Vec2{0.25, 0.1}}, {"diameter", 0.01}});
        Trial trial(scene, 1.0);
        const double level = std::pow(6e-5 / (0.61 * crossSection(0.01)), 2) / (2.0 * gravity);
        VERIFY_NEAR(trial.at(150.0)["pot.volume"] / 0.02, level, 0.05 * level);
        VERIFY_NEAR(trial["tap.volume"], 150.0 * 6e-5, 1e-9);
        VERIFY_NEAR(trial["pot.mass"], 1.4 + trial["tap.mass"] - trial["drain.mass"], 0.02);
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }

    static void aLiquidPumpMovesItsRateUntilItRunsDry()
    {
        Scene scene = beaker("glass", 1.0, 20.0);
        addTub(scene, 0.5);
        addItem(scene, "pump", "liquid-pump", {{"from", Vec2{0.2, 0.11}}, {"to", Vec2{0.46, 0.2}}});
        Trial trial(scene, 1.0);
        VERIFY_NEAR(trial.at(20.0)["pump.volume"], 20.0 * 2e-5, 1e-6);
        VERIFY_NEAR(trial.at(90.0)["pot.mass"], 0.2, 0.05);
        VERIFY_NEAR(trial["pot.mass"] + trial["tub.mass"], 1.5, 2e-3);
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }

    static void aChillerTakesItsWattsDownToItsLimit()
    {
        Scene scene = beaker("ideal", 1.0, 30.0);
        addLid(scene, false);
        addItem(scene, "rod", "immersion-cooler",
                {{"from", Vec2{0.11, 0.14}}, {"to", Vec2{0.29, 0.14}}, {"power", 30.0}, {"limit", 10.0}});
        Trial trial(scene);
        VERIFY_NEAR(trial.at(600.0)["rod.energy"], 30.0 * 600.0, 1e-6);
        VERIFY_NEAR(trial["pot.temperature"], zeroCelsius + 30.0 - 30.0 * 600.0 / 4180.0, 0.1);
        VERIFY_NEAR(least(trial.at(3000.0).readings("rod.temperature")), zeroCelsius + 10.0, 0.1);
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }

    static void aPlateHoldsItsTemperature_data() { addTimeLapses(); }
    static void aPlateHoldsItsTemperature()
    {
        QFETCH(double, timeLapse);
        Scene scene = beaker("steel", 2.0, 20.0, timeLapse);
        addItem(scene, "plate", "hotplate",
                {{"from", Vec2{0.1, 0.097}},
                 {"to", Vec2{0.3, 0.097}},
                 {"control", word("temperature")},
                 {"temperature", 150.0}});
        Trial trial(scene);
        const std::vector<double> readings = trial.at(120.0).readings("plate.temperature", 10.0);
        VERIFY_NEAR(least(readings), zeroCelsius + 150.0, 0.5);
        VERIFY_NEAR(most(readings), zeroCelsius + 150.0, 0.5);
        QCOMPARE_GT(trial["plate.energy"], 2.0 * 4180.0 * (trial["pot.temperature"] - zeroCelsius - 20.0));
        QVERIFY(trial.model().problems().empty());
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }

    static void aThermostatSwitchesAsItIsTold()
    {
        Scene scene = closedLoop();
        addItem(scene, "valve", "valve", {{"pipe", word("line")}});
        addItem(scene, "thermostat", "thermostat",
                {{"position", Vec2{0.3, 0.2}}, {"setpoint", 10.0}, {"switches", std::vector<std::string>{"valve"}}});
        Trial trial(scene);
        QCOMPARE_GT(trial.at(10.0)["meter.speed"], 0.5);
        trial.set("thermostat.switchesOn=too-cold");
        QCOMPARE_LT(std::abs(trial.at(20.0)["meter.speed"]), 1e-3);
        trial.set("thermostat.setpoint=30");
        QCOMPARE_GT(trial.at(30.0)["meter.speed"], 0.5);
    }

    static void aThermostatCanSwitchEveryKindThatHasASwitch()
    {
        const Registry& registry = modelKind("lab").registry;
        const Values usual{{"pipe", word("line")},
                           {"position", Vec2{0.3, 0.2}},
                           {"from", Vec2{0.2, 0.2}},
                           {"to", Vec2{0.4, 0.2}},
                           {"points", Points{{0.2, 0.2}, {0.4, 0.2}}}};
        for (const ItemKind& kind : registry.kinds) {
            if (!kind.findProperty("on")) {
                continue;
            }
            Values values;
            for (const Property& property : kind.properties) {
                if (property.required) {
                    values[property.key] = usual.at(property.key);
                }
            }
            Scene scene = closedLoop();
            addItem(scene, "thermostat", "thermostat",
                    {{"position", Vec2{0.55, 0.35}}, {"switches", std::vector<std::string>{"device"}}});
            addItem(scene, "device", kind.key, values);
            QVERIFY2(Trial(scene).at(2.0).ledgerError() < 1e-9, kind.key.c_str());
        }
    }

    static void waterBoilsColdUnderAVacuumPump()
    {
        Scene scene = closedFlask(1.0, 50.0);
        addItem(scene, "hose", "pipe", {{"points", Points{{0.25, 0.28}, {0.25, 0.35}, {0.55, 0.35}}}});
        addItem(scene, "pump", "compressor", {{"pipe", word("hose")}, {"displacement", 1.0}});
        Trial trial(scene);
        const double temperature = trial.at(600.0)["pot.temperature"];
        QCOMPARE_LT(temperature, zeroCelsius + 43.0);
        VERIFY_NEAR(thermo::saturationAtPressure(Water, trial["gauge.pressure"]).temperature, temperature, 1.0);
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }

    static void aCompressorDoesTheIsentropicWorkOnSteam()
    {
        Scene scene = closedFlask(1.0, 99.0);
        addRod(scene, 1400.0);
        addItem(scene, "hose", "pipe",
                {{"points", Points{{0.25, 0.28}, {0.25, 0.35}, {0.55, 0.35}}}, {"insulation", 0.02}, {"bore", 0.015}});
        addItem(scene, "pump", "compressor", {{"pipe", word("hose")}, {"displacement", 1.0}});
        addItem(scene, "out", "check-valve", {{"pipe", word("hose")}, {"at", 0.8}, {"openingPressure", 150.0}});
        Trial trial(scene);
        const double ratio = trial.at(400.0)["pump.dischargePressure"] / trial["pump.suctionPressure"];
        // Steam is nearly an ideal gas, with 461.5 J/(kg·K) and an isentropic exponent of 1.32.
        const double work = 461.5 * trial["pot.temperature"] * 1.32 / 0.32 * (std::pow(ratio, 0.32 / 1.32) - 1.0);
        VERIFY_NEAR(trial["pump.dischargePressure"], standardPressure + 150e3, 1e3);
        VERIFY_NEAR(trial["pump.power"] / trial["out.massFlow"], work / 0.7, 0.04 * work / 0.7);
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }

    static void aRingRisesOnTheSideThatIsHeated()
    {
        for (const auto& [from, sign] : {std::pair(0.34, 1.0), {0.93, -1.0}}) {
            Scene scene = closedLoop();
            scene.apply({"pump", "on", false});
            addItem(scene, "relief", "relief-valve", {{"pipe", word("line")}, {"position", Vec2{0.3, 0.3}}});
            addItem(scene, "sleeve", "heating-sleeve",
                    {{"pipe", word("line")}, {"from", from}, {"to", from + 0.06}, {"power", 5.0}});
            QCOMPARE_GT(sign * Trial(scene).at(300.0)["meter.speed"], 2e-3);
        }
    }

    static void aCookerAndAColumnGoOnAfterSavingAndEditing()
    {
        for (const auto& [name, start, reading] :
             {std::tuple("pressure-cooker", "water.temperature=99", "valve.massFlow"),
              {"fractionating-column", "wash.temperature=90", "column.abv"}}) {
            Trial unbroken(shipped(name, {start}));
            editor::Experiment restored(unbroken.at(450.0).snapshot(), 10.0);
            restored.runUntil(500.0);
            const double before = unbroken.at(500.0)[reading];
            QCOMPARE_GT(before, 0.0);
            QVERIFY(restored.value(reading) == before);
            unbroken.set("pot.thickness=0.002");
            VERIFY_NEAR(unbroken.at(540.0)[reading], before, 0.03 * before);
            QCOMPARE_LT(unbroken.ledgerError(), 1e-9);
        }
    }

    static void steamWarmsABathAndTheCoolingFlaskSucksItBack()
    {
        Scene scene = closedFlask(0.6, 95.0);
        addRod(scene, 800.0);
        addTub(scene, 3.0);
        addItem(
            scene, "tube", "pipe",
            {{"points", Points{{0.25, 0.28}, {0.25, 0.35}, {0.45, 0.35}, {0.45, 0.02}}}, {"material", word("glass")}});
        Trial trial(scene);
        const double mass = trial.at(200.0)["tub.mass"];
        const double temperature = trial["tub.temperature"];
        const double condensed = trial.at(400.0)["tub.mass"] - mass;
        VERIFY_NEAR(condensed, 200.0 * 700.0 / 2256e3, 0.012);
        const double expected =
            condensed * (2676e3 - 4180.0 * (temperature - zeroCelsius)) / (4180.0 * trial["tub.mass"]);
        VERIFY_NEAR(trial["tub.temperature"] - temperature, expected, 0.12 * expected);
        trial.set("rod.on=false");
        QCOMPARE_GT(trial.at(900.0)["pot.mass"], 2.0);
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }
};

QTEST_GUILESS_MAIN(TestLabDevices)
#include "test_lab_devices.moc"
