#include "editor/elab/elab.h"
#include "tests/lab/lab_testing.h"

using namespace enthalpia;
using namespace enthalpia::validation;

namespace {

/// Steps as the window and the command line do: until there is an error.
std::optional<Problem> runUntilError(Trial& trial, double seconds)
{
    while (trial.time() < seconds) {
        trial.recorder().step();
        for (const Problem& problem : trial.model().problems()) {
            if (problem.severity == Problem::Severity::Error) {
                return problem;
            }
        }
    }
    return std::nullopt;
}

void verifyThatNothingIsLost(const Trial& stopped, const char* channel)
{
    const editor::Experiment reopened(editor::fromElab(editor::toElab(stopped.snapshot())), 10.0);
    QCOMPARE(reopened.scene(), stopped.scene());
    QCOMPARE_GT(reopened.times().size(), 2U);
    QCOMPARE(reopened.series(channel), stopped.series(channel));
    QCOMPARE_LT(stopped.ledgerError(), 1e-9);
}

} // namespace

/// A pot that boils dry is in test_lab_heat, and a frozen pipe in test_lab_contents.
class TestLabAbuse : public QObject {
    Q_OBJECT

private slots:
    static void aBurstingBoilerIsNamedAndItsDataAreKept()
    {
        Scene scene = beaker("steel", 0.5, 90.0);
        addLid(scene, true);
        addRod(scene, 3000.0);
        Trial boiler(scene);
        const Problem problem = runUntilError(boiler, 1000.0).value_or(Problem());
        QVERIFY(problem.message.english().find("pressure has passed 4000 kPa") != std::string::npos);
        QCOMPARE_LT(length(problem.place.value_or(Vec2()) - Vec2{0.2, 0.2}), 0.15);
        verifyThatNothingIsLost(boiler, "pot.temperature");
    }

    static void aHeatedSealedPipeStopsWhereTheRefrigerantsDataEnd()
    {
        Scene scene = emptyLab({{"particleSize", 0.01}, {"airCell", 0.05}, {"timeLapse", 10.0}});
        addItem(scene, "tube", "pipe",
                {{"points", Points{{0.1, 0.2}, {0.4, 0.2}}}, {"startCapped", true}, {"endCapped", true}});
        addItem(scene, "gas", "charge", {{"pipe", word("tube")}, {"fluid", word("r134a")}, {"charge", 0.007}});
        addItem(scene, "heater", "heating-sleeve", {{"pipe", word("tube")}, {"power", 50.0}});
        Trial tube(scene);
        const Problem problem = runUntilError(tube, 600.0).value_or(Problem());
        QCOMPARE(problem.item, "tube");
        VERIFY_NEAR(problem.place.value_or(Vec2()).y, 0.2, 1e-9);
        // At 464 kg/m³, R-134a still boils at 40 bar, which is at 100.3 °C (Tillner-Roth and Baehr 1994).
        const Frame frame = tube.model().frame();
        const Layer& pipes = *std::ranges::find(frame.layers, "pipes", &Layer::name);
        for (const PipeShape::Section& section : std::get<std::vector<PipeShape>>(pipes.content).front().sections) {
            VERIFY_NEAR(section.temperature, zeroCelsius + 100.3, 1.0);
        }
        verifyThatNothingIsLost(tube, "heater.energy");
    }

    static void theDeadEndAtAShutValveWarmsWithItsPipe()
    {
        Scene scene = emptyLab({{"particleSize", 0.01}, {"airCell", 0.05}, {"timeLapse", 30.0}});
        addItem(scene, "tube", "pipe", {{"points", Points{{0.1, 0.2}, {0.4, 0.2}}}, {"startCapped", true}});
        addItem(scene, "valve", "valve", {{"pipe", word("tube")}, {"at", 0.5}, {"on", false}});
        addItem(scene, "heater", "heating-sleeve",
                {{"pipe", word("tube")}, {"control", word("temperature")}, {"temperature", 120.0}});
        addItem(scene, "gauge", "manometer", {{"pipe", word("tube")}, {"position", Vec2{0.17, 0.2}}});
        // Amontons's law.
        VERIFY_NEAR(Trial(scene).at(120.0)["gauge.pressure"] / standardPressure, 393.15 / 293.15, 0.005);
    }

    static void aSealedVOfTheThinnestWallHoldsItsSteam()
    {
        for (const double particleSize : {0.01, 0.006}) {
            Scene scene = emptyLab({{"particleSize", particleSize}, {"airCell", 0.03}, {"timeLapse", 20.0}});
            addItem(scene, "v", "vessel",
                    {{"points", Points{{0.12, 0.35}, {0.2, 0.02}, {0.28, 0.35}, {0.12, 0.35}}}, {"thickness", 0.0001}});
            addItem(scene, "water", "fill", {{"position", Vec2{0.2, 0.25}}, {"mass", 0.4}, {"temperature", 95.0}});
            addItem(scene, "rod", "immersion-heater",
                    {{"from", Vec2{0.2, 0.09}}, {"to", Vec2{0.2, 0.15}}, {"power", 1500.0}});
            Trial boiler(scene);
            QCOMPARE_GT(boiler.at(60.0)["v.temperature"], zeroCelsius + 120.0);
            const LiquidLayer liquid = boiler.liquid();
            for (std::size_t i = 0; i < liquid.x.size(); ++i) {
                QCOMPARE_LE(std::abs(liquid.x[i] - 0.2), (liquid.y[i] - 0.02) * 0.08 / 0.33);
            }
            // All but the few grams of steam and dew above it is still in the pool.
            VERIFY_NEAR(boiler["v.mass"], 0.4, 0.01);
            QCOMPARE_LT(boiler.ledgerError(), 1e-9);
        }
    }

    static void anUndonePumpLeavesNoFlow()
    {
        Scene scene = beaker("ideal", 2.0, 20.0, 1.0);
        addItem(scene, "line", "pipe", {{"points", Points{{0.2, 0.115}, {0.2, 0.36}, {0.26, 0.36}}}});
        addItem(scene, "meter", "flow-meter", {{"pipe", word("line")}, {"at", 0.5}});
        Trial fountain(scene, 1.0);
        Scene pumped = scene;
        addItem(pumped, "pump", "pump", {{"pipe", word("line")}, {"at", 0.1}, {"head", 0.4}});
        fountain.at(0.5).change(pumped);
        QCOMPARE_GT(fountain.at(3.0)["meter.massFlow"], 0.01);
        fountain.change(scene);
        QCOMPARE_LT(std::abs(fountain.at(8.0)["meter.massFlow"]), 1e-4);
        QCOMPARE_LT(fountain.ledgerError(), 1e-9);
    }

    static void aCompressorThatDrawsWaterIntoADeadEndCutsOut()
    {
        Scene scene = beaker("ideal", 2.0, 20.0, 10.0);
        addItem(scene, "pipe", "pipe", {{"points", Points{{0.2, 0.115}, {0.55, 0.115}}}, {"endCapped", true}});
        addItem(scene, "compressor", "compressor",
                {{"pipe", word("pipe")}, {"at", 0.5}, {"displacement", 0.02}, {"cutOut", 1000.0}});
        Trial rig(scene, 0.1);
        QVERIFY(!runUntilError(rig, 30.0));
        QCOMPARE(rig["compressor.hasCutOut"], 1.0);
        QCOMPARE(rig["compressor.power"], 0.0);
        VERIFY_NEAR(most(rig.readings("compressor.dischargePressure")), 1e6, 0.1e6);
        // No more than fills the pipe's 17.6 mL has left the beaker.
        VERIFY_NEAR(rig["pot.mass"], 2.0 - 0.0176, 0.005);
        QCOMPARE_LT(rig.ledgerError(), 1e-9);
    }

    static void nitrogenInHotOilBoilsOffAndTakesItsLatentHeat()
    {
        const auto oilAfter = [](double nitrogenLitresPerSecond) {
            Scene scene = beaker("ideal", 1.5, 150.0, 10.0);
            scene.apply({"water", "fluid", word("oil")});
            addItem(
                scene, "tap", "tap",
                {{"position", Vec2{0.2, 0.24}}, {"fluid", word("nitrogen")}, {"flowRate", nitrogenLitresPerSecond}});
            auto pan = std::make_unique<Trial>(scene);
            pan->at(20.0).set("tap.on=false");
            pan->at(60.0);
            return pan;
        };
        const auto pan = oilAfter(0.01);
        const auto untouched = oilAfter(0.0);
        QVERIFY(!runUntilError(*pan, 61.0));
        VERIFY_NEAR(pan->value("pot.mass"), 1.5, 0.005);
        // 0.2 L weigh 161 g and take 199 J/g to boil (Span et al. 2000), and up to 360 J/g more if the vapour leaves
        // as hot as the oil. The oil holds between 1.9 and 2.5 J/(g·K).
        const double cooling = untouched->value("pot.temperature") - pan->value("pot.temperature");
        QCOMPARE_GT(cooling, 161.0 * 199.0 / (1500.0 * 2.5));
        QCOMPARE_LT(cooling, 161.0 * 559.0 / (1500.0 * 1.9));
        QCOMPARE_LT(pan->ledgerError(), 1e-9);
    }
};

QTEST_GUILESS_MAIN(TestLabAbuse)
#include "test_lab_abuse.moc"
