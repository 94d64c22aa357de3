#include "tests/lab/lab_testing.h"
#include "tests/lab/states.h"

using namespace enthalpia;
using namespace enthalpia::validation;

namespace {

Scene coarseBench(double timeLapse = 60.0)
{
    return emptyLab({{"particleSize", 0.005}, {"airCell", 0.025}, {"timeLapse", timeLapse}});
}

void addHygrometer(Scene& scene, const char* id, Vec2 position)
{
    addItem(scene, id, "hygrometer", {{"position", position}});
}

void addCopper(Scene& scene, const char* id, Vec2 corner, Values more = {})
{
    more.insert({{"position", corner}, {"width", 0.05}, {"height", 0.05}, {"material", word("copper")}});
    addItem(scene, id, "block", more);
}

/// A raised pan with a hygrometer high above it and one on the bench beside it.
Scene raisedPan(const char* fluid, double celsius, double watts)
{
    Scene scene = coarseBench();
    addItem(scene, "pan", "vessel",
            {{"points", Points{{0.25, 0.21}, {0.25, 0.15}, {0.35, 0.15}, {0.35, 0.21}}}, {"material", word("ideal")}});
    addItem(scene, "liquid", "column",
            {{"position", Vec2{0.25, 0.15}},
             {"width", 0.1},
             {"height", 0.05},
             {"fluid", word(fluid)},
             {"temperature", celsius}});
    addItem(scene, "rod", "immersion-heater",
            {{"from", Vec2{0.26, 0.157}}, {"to", Vec2{0.34, 0.157}}, {"power", watts}});
    addHygrometer(scene, "high", {0.3, 0.36});
    addHygrometer(scene, "low", {0.18, 0.01});
    return scene;
}

int countOf(const Frame& frame, std::string_view look)
{
    int count = 0;
    for (const Layer& layer : frame.layers) {
        if (const auto* symbols = std::get_if<std::vector<Symbol>>(&layer.content)) {
            count += static_cast<int>(std::ranges::count(*symbols, look, &Symbol::look));
        }
    }
    return count;
}

} // namespace

class TestLabAir : public QObject {
    Q_OBJECT

private slots:
    static void steamRisesAsFog()
    {
        Trial pan(raisedPan("water", 99.0, 400.0));
        pan.at(240.0);
        QCOMPARE_GT(mean(pan.readings("high.fog", 120.0)), 1e-3);
        VERIFY_NEAR(pan["low.humidity"], 0.5, 0.02);
        QCOMPARE_LT(pan.ledgerError(), 1e-9);
    }

    static void heavyVapoursSink_data()
    {
        QTest::addColumn<QString>("fluid");
        QTest::addColumn<double>("celsius");
        QTest::addColumn<double>("watts");
        QTest::newRow("alcohol") << "ethanol" << 20.0 << 0.0;
        QTest::newRow("refrigerant") << "r134a" << -27.0 << 40.0;
        QTest::newRow("nitrogen") << "nitrogen" << -196.0 << 20.0;
    }

    static void heavyVapoursSink()
    {
        QFETCH(QString, fluid);
        QFETCH(double, celsius);
        QFETCH(double, watts);
        Trial pan(raisedPan(qPrintable(fluid), celsius, watts));
        const double low = mean(pan.at(400.0).readings("low.otherVapour", 300.0));
        QCOMPARE_GT(low, 1e-3);
        QCOMPARE_LT(mean(pan.readings("high.otherVapour", 300.0)), 0.02 * low);
        QCOMPARE_LT(pan.ledgerError(), 1e-9);
    }

    static void steamFromALooseLidOrAPipeReachesTheAir()
    {
        for (const bool piped : {false, true}) {
            Scene scene = beaker("ideal", 1.0, 99.0);
            addLid(scene, piped);
            addRod(scene, 500.0);
            if (piped) {
                addItem(scene, "spout", "pipe", {{"points", Points{{0.2, 0.25}, {0.2, 0.32}}}});
            }
            addHygrometer(scene, "over", {0.2, 0.37});
            Trial kettle(scene);
            QCOMPARE_GT(mean(kettle.at(240.0).readings("over.dewPoint", 180.0)), zeroCelsius + 20.0);
            QCOMPARE_LT(kettle.ledgerError(), 1e-9);
        }
    }

    static void waterAtRoomTemperatureDriesUnlessTheAirIsSaturated()
    {
        const auto lossAt = [](double humidity) {
            Scene scene = beaker("ideal", 3.6, 20.0, 600.0);
            scene.apply({"room", "humidity", humidity});
            return 3.6 - Trial(scene).at(3600.0)["pot.mass"];
        };
        QCOMPARE_GT(lossAt(0.2), 5e-4);
        VERIFY_NEAR(lossAt(1.0), 0.0, 1e-6);
    }

    static void frostGrowsThenMeltsAndDrips()
    {
        Scene scene = coarseBench(240.0);
        scene.apply({"room", "humidity", 0.9});
        addCopper(scene, "block", {0.275, 0.2}, {{"temperature", -60.0}});
        addItem(scene, "tray", "vessel", {{"points", Points{{0.1, 0.05}, {0.1, 0.0}, {0.5, 0.0}, {0.5, 0.05}}}});
        Trial cold(scene);
        QCOMPARE_GT(cold.at(600.0)["block.dew"], 3e-4);
        QCOMPARE_GT(countOf(cold.model().frame(), "frost"), 0);
        QCOMPARE(cold["tray.mass"], 0.0);
        QCOMPARE_GT(cold.at(6500.0)["block.temperature"], zeroCelsius + 1.0);
        QCOMPARE(countOf(cold.model().frame(), "frost"), 0);
        QCOMPARE_GT(cold["tray.mass"], 3e-4);
        QCOMPARE_LT(cold.ledgerError(), 1e-9);
    }

    static void aFanReachesItsSpeedAndCools()
    {
        const auto coolingWith = [](bool on) {
            Scene scene = coarseBench();
            addCopper(scene, "block", {0.35, 0.175}, {{"temperature", 80.0}});
            addItem(scene, "fan", "fan",
                    {{"from", Vec2{0.2, 0.2}}, {"to", Vec2{0.3, 0.2}}, {"speed", 4.0}, {"on", on}});
            Trial bench(scene);
            bench.runUntil(300.0);
            return std::pair(zeroCelsius + 80.0 - bench["block.temperature"], bench["fan.airSpeed"]);
        };
        const auto [cooling, speed] = coolingWith(true);
        VERIFY_NEAR(speed, 4.0, 0.1);
        QCOMPARE_GT(cooling, 1.5 * coolingWith(false).first);
    }

    static void aScreenShades_data()
    {
        QTest::addColumn<QString>("material");
        QTest::addColumn<double>("passed");
        QTest::newRow("steel") << "steel" << 0.0;
        QTest::newRow("ideal") << "ideal" << 0.0;
        QTest::newRow("glass") << "glass" << 0.84;
    }

    static void aScreenShades()
    {
        QFETCH(QString, material);
        QFETCH(double, passed);
        Scene scene = coarseBench();
        addCopper(scene, "open", {0.45, 0.23}, {{"finish", word("black")}});
        addCopper(scene, "shaded", {0.45, 0.12}, {{"finish", word("black")}});
        addItem(scene, "screen", "wall",
                {{"points", Points{{0.3, 0.05}, {0.3, 0.2}}}, {"material", material.toStdString()}});
        addItem(scene, "lamp", "lamp", {{"from", Vec2{0.1, 0.2}}, {"to", Vec2{0.2, 0.2}}});
        Trial bench(scene);
        const double open = bench.at(60.0)["open.temperature"] - zeroCelsius - 20.0;
        QCOMPARE_GT(open, 1.0);
        VERIFY_NEAR((bench["shaded.temperature"] - zeroCelsius - 20.0) / open, passed, 0.01);
        QCOMPARE_LT(bench.ledgerError(), 1e-9);
    }

    static void deepWaterTakesUpTheLightNearItsTop()
    {
        Scene scene = beaker("ideal", 3.0, 20.0);
        addItem(scene, "lamp", "lamp",
                {{"from", Vec2{0.2, 0.39}}, {"to", Vec2{0.2, 0.1}}, {"power", 100.0}, {"beam", 20.0}});
        addItem(scene, "top", "thermometer", {{"position", Vec2{0.2, 0.243}}});
        Trial pool(scene);
        VERIFY_NEAR(pool.at(120.0)["lamp.absorbed"], 100.0 - 30.0 * std::exp(-15.0 * 0.15), 1.0);
        QCOMPARE_GT(pool["top.temperature"], pool["pot.temperature"] + 2.0);
    }

    static void aStrongLampMakesNoNonsense()
    {
        Scene scene = coarseBench(3600.0);
        addItem(scene, "foam", "wall", {{"points", Points{{0.3, 0.1}, {0.3, 0.3}}}, {"material", word("insulation")}});
        addItem(scene, "lamp", "lamp",
                {{"from", Vec2{0.2, 0.2}}, {"to", Vec2{0.3, 0.2}}, {"power", 1e5}, {"beam", 2.0}});
        addItem(scene, "air", "thermometer", {{"position", Vec2{0.29, 0.21}}});
        Trial bench(scene, 60.0);
        QCOMPARE_LT(most(bench.at(3600.0).readings("air.temperature")), zeroCelsius + 801.0);
        QCOMPARE_LT(bench.ledgerError(), 1e-9);
    }

    static void aColdSpotTakesOutWhatTheWaterLoses()
    {
        Scene scene = beaker("ideal", 1.0, 40.0);
        addLid(scene, true);
        addItem(scene, "spot", "cold-spot",
                {{"position", Vec2{0.2, 0.125}}, {"radius", 0.02}, {"temperature", 5.0}, {"response", 10.0}});
        Trial pot(scene);
        const double fall = zeroCelsius + 40.0 - pot.at(300.0)["pot.temperature"];
        QCOMPARE_GT(fall, 10.0);
        VERIFY_NEAR(pot["spot.energy"], 4185.0 * fall, 0.02 * 4185.0 * fall);
        pot.set("spot.on=false");
        QCOMPARE(pot.at(310.0)["spot.power"], 0.0);
        QCOMPARE_LT(pot.ledgerError(), 1e-9);
    }

    static void coldAirFallsOutOfAnOpenFridge()
    {
        Scene scene = shipped("fridge");
        addItem(scene, "floor", "thermometer", {{"position", Vec2{0.3, 0.03}}});
        addItem(scene, "head", "thermometer", {{"position", Vec2{0.3, 1.55}}});
        Trial fridge(scene, 0.5);
        const double freezer = fridge.at(1200.0)["freezer.temperature"];
        fridge.set("door.open=true");
        QCOMPARE_LT(least(fridge.at(1210.0).readings("floor.temperature", 1200.0)), zeroCelsius + 16.0);
        QCOMPARE_GT(least(fridge.readings("head.temperature", 1200.0)), zeroCelsius + 19.0);
        QCOMPARE_GT(fridge.at(1260.0)["freezer.temperature"], freezer + 5.0);
        fridge.set("door.open=false");
        const double warmed = fridge["freezer.temperature"];
        QCOMPARE_LT(fridge.at(1500.0)["freezer.temperature"], warmed - 5.0);
        QCOMPARE_LT(fridge.ledgerError(), 1e-9);
    }

    static void removingADividerJoinsTwoLiquids()
    {
        Scene scene = beaker("ideal", 1.0, 20.0);
        scene.apply({"water", "position", Vec2{0.15, 0.2}});
        addLid(scene, true);
        addItem(scene, "divider", "wall", {{"points", Points{{0.2, 0.1}, {0.2, 0.3}}}, {"material", word("ideal")}});
        addItem(scene, "hot", "fill", {{"position", Vec2{0.25, 0.2}}, {"mass", 0.5}, {"temperature", 80.0}});
        Trial pot(scene);
        const double apart = pot.at(30.0)["pot.centreHeight"];
        pot.set("divider.open=true");
        VERIFY_NEAR(pot.at(200.0)["pot.centreHeight"], 0.038, 0.002);
        QCOMPARE_GT(apart, 0.041);
        VERIFY_NEAR(pot["pot.temperature"], zeroCelsius + 40.0, 0.3);
        QCOMPARE_LT(pot.ledgerError(), 1e-9);
    }

    static void anOpenedBoxLetsItsVapourOut()
    {
        Scene scene = beaker("ideal", 0.5, 60.0);
        addLid(scene, true);
        addHygrometer(scene, "over", {0.2, 0.35});
        Trial pot(scene, 0.1);
        VERIFY_NEAR(pot.at(120.0)["over.humidity"], 0.5, 1e-3);
        pot.set("lid.open=true");
        QCOMPARE_GT(most(pot.at(124.0).readings("over.dewPoint", 120.0)), zeroCelsius + 30.0);
        QCOMPARE_LT(pot.ledgerError(), 1e-9);
    }

    static void wallsConductWhereTheyTouch()
    {
        // A copper bar, from a hot block to a cold one.
        const auto warmingWith = [](const std::vector<Points>& bars) {
            Scene scene = coarseBench();
            addCopper(scene, "hot", {0.1, 0.102}, {{"temperature", 100.0}});
            addCopper(scene, "cold", {0.25, 0.102});
            for (std::size_t i = 0; i < bars.size(); ++i) {
                addItem(scene, "bar" + std::to_string(i), "wall",
                        {{"points", bars[i]}, {"material", word("copper")}, {"thickness", 0.004}});
            }
            return Trial(scene).at(200.0)["cold.temperature"] - zeroCelsius - 20.0;
        };
        const double whole = warmingWith({{{0.1, 0.1}, {0.3, 0.1}}});
        QCOMPARE_GT(whole, 5.0);
        VERIFY_NEAR(warmingWith({{{0.1, 0.1}, {0.2, 0.1}}, {{0.2, 0.1}, {0.3, 0.1}}}), whole, 0.03 * whole);
        QCOMPARE_LT(warmingWith({{{0.1, 0.1}, {0.19, 0.1}}, {{0.21, 0.1}, {0.3, 0.1}}}), 0.05 * whole);
    }

    static void aPipeAlongAWallTakesItsHeat()
    {
        const auto warmingAt = [](double height) {
            Scene scene = beaker("copper", 2.0, 80.0);
            addItem(scene, "pipe", "pipe", {{"points", Points{{0.12, height}, {0.28, height}}}, {"bore", 0.006}});
            addItem(scene, "probe", "thermometer", {{"position", Vec2{0.2, height}}, {"pipe", word("pipe")}});
            return Trial(scene).at(120.0)["probe.temperature"] - zeroCelsius - 20.0;
        };
        QCOMPARE_GT(warmingAt(0.095), 45.0);
        QCOMPARE_LT(warmingAt(0.07), 10.0);
    }

    static void aHeaterThatBoilsDryKeepsItsLimit()
    {
        for (const double timeLapse : {240.0, 3600.0}) {
            Scene scene = beaker("steel", 0.3, 90.0, timeLapse);
            addItem(scene, "plate", "hotplate",
                    {{"from", Vec2{0.11, 0.098}}, {"to", Vec2{0.29, 0.098}}, {"power", 2000.0}});
            Trial pot(scene, 2.0);
            VERIFY_NEAR(most(pot.at(1200.0).readings("plate.temperature")), zeroCelsius + 350.0, 1.0);
            QCOMPARE_LT(pot.ledgerError(), 1e-9);
        }
    }

    static void theRoomsPressureSetsEveryBoilingPoint_data()
    {
        QTest::addColumn<QString>("fluid");
        QTest::addColumn<double>("kilopascals");
        QTest::addColumn<double>("celsius");
        // Span et al. 2000; Huber, Laesecke and Friend 2006; the model's own value
        QTest::newRow("nitrogen") << "nitrogen" << 360.46 << -183.15;
        QTest::newRow("mercury") << "mercury" << 210.24 << 400.0;
        QTest::newRow("oil") << "oil" << 101.325 << 300.0;
    }

    static void theRoomsPressureSetsEveryBoilingPoint()
    {
        QFETCH(QString, fluid);
        QFETCH(double, kilopascals);
        QFETCH(double, celsius);
        Scene scene = beaker("ideal", fluid == "mercury" ? 12.0 : 0.8, celsius - 5.0);
        scene.apply({"room", "pressure", kilopascals});
        scene.apply({"water", "fluid", fluid.toStdString()});
        addLid(scene, false);
        addRod(scene, 300.0);
        scene.apply({"rod", "limit", 500.0});
        VERIFY_NEAR(Trial(scene).at(150.0)["pot.temperature"], zeroCelsius + celsius, 1.0);
    }

    static void nitrogenInASealedBoxWouldBurstIt()
    {
        for (const double mass : {0.4, 2.5}) {
            Scene scene = beaker("steel", mass, -196.0);
            scene.apply({"water", "fluid", word("nitrogen")});
            addLid(scene, true);
            const auto box = modelKind("lab").create(scene);
            const auto isError = [](const Problem& problem) { return problem.severity == Problem::Severity::Error; };
            while (box->time() < 3600.0 && std::ranges::none_of(box->problems(), isError)) {
                box->step();
            }
            const std::vector<Problem> problems = box->problems();
            QCOMPARE(std::ranges::count_if(problems, isError), 1);
            QVERIFY(std::ranges::find_if(problems, isError)->message.english().find("would burst") !=
                    std::string::npos);
        }
    }

    static void theLampFollowsASampleThatFalls()
    {
        Scene scene = coarseBench();
        addItem(scene, "cube", "sample", {{"position", Vec2{0.4, 0.3}}, {"mass", 2.0}, {"material", word("copper")}});
        addItem(scene, "lamp", "lamp", {{"from", Vec2{0.2, 0.025}}, {"to", Vec2{0.4, 0.025}}, {"beam", 5.0}});
        Trial bench(scene);
        QCOMPARE(bench.at(0.05)["lamp.absorbed"], 0.0);
        VERIFY_NEAR(bench.at(30.0)["lamp.absorbed"], 0.3 * 150.0, 0.1);
    }

    static void aRestoredRunEqualsTheUnbrokenOne()
    {
        Scene scene = raisedPan("water", 99.0, 400.0);
        addCopper(scene, "block", {0.42, 0.22}, {{"temperature", -40.0}});
        addItem(scene, "fan", "fan", {{"from", Vec2{0.1, 0.25}}, {"to", Vec2{0.3, 0.25}}, {"speed", 0.5}});
        addItem(scene, "lamp", "lamp", {{"from", Vec2{0.2, 0.35}}, {"to", Vec2{0.3, 0.2}}});
        addItem(scene, "spot", "cold-spot", {{"position", Vec2{0.5, 0.1}}});
        const auto unbroken = modelKind("lab").create(scene);
        const auto restored = modelKind("lab").create(scene);
        for (int i = 0; i < 150; ++i) {
            unbroken->step();
        }
        Archive::Cursors cursors;
        restored->archive(Archive::restoring(stateOf(*unbroken), cursors));
        for (int i = 0; i < 50; ++i) {
            unbroken->step();
            restored->step();
        }
        QVERIFY(stateOf(*unbroken) == stateOf(*restored));
    }
};

QTEST_GUILESS_MAIN(TestLabAir)
#include "test_lab_air.moc"
