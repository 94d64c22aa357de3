#include "editor/document.h"
#include "simcore/thermo/phases.h"
#include "tests/lab/lab_testing.h"

#include <future>

using namespace enthalpia;
using namespace enthalpia::validation;

namespace {

Scene idealBeaker(double mass, double celsius)
{
    Scene scene = beaker("ideal", mass, celsius);
    scene.apply({"pot", "idealCover", true});
    return scene;
}

void addProbe(Scene& scene, const char* id, Vec2 position)
{
    addItem(scene, id, "thermometer", {{"position", position}});
}

double celsius(Trial& run, double time, const std::string& id)
{
    return run.at(time)[id + ".temperature"] - zeroCelsius;
}

LiquidLayer liquidOf(const Trial& run)
{
    const Frame frame = run.model().frame();
    return std::get<LiquidLayer>(std::ranges::find(frame.layers, "liquid", &Layer::name)->content);
}

int redness(Colour colour)
{
    return static_cast<int>(colour >> 16U & 0xFFU) - static_cast<int>(colour >> 8U & 0xFFU);
}

} // namespace

class TestLabContents : public QObject {
    Q_OBJECT

private slots:
    static void noEnergyAppearsInAnIsolatedBox()
    {
        Scene scene = beaker("ideal", 1.0, 70.0);
        addLid(scene, true);
        addItem(scene, "cube", "ice", {{"position", Vec2{0.15, 0.15}}, {"mass", 0.15}, {"temperature", -15.0}});
        addItem(scene, "copper", "block",
                {{"position", Vec2{0.24, 0.11}}, {"width", 0.03}, {"height", 0.03}, {"material", word("copper")}});
        addProbe(scene, "air", {0.2, 0.27});
        addProbe(scene, "atIce", {0.15, 0.15});
        addProbe(scene, "deep", {0.2, 0.11});
        Trial box(scene, 1.0);
        QCOMPARE(box.at(900.0)["pot.frozenFraction"], 0.0);
        QCOMPARE_LT(box.ledgerError(), 1e-11);
        for (const char* channel : {"air.temperature", "atIce.temperature", "deep.temperature", "copper.temperature"}) {
            QCOMPARE_GT(least(box.readings(channel)), zeroCelsius - 15.01);
            QCOMPARE_LT(most(box.readings(channel)), zeroCelsius + 70.01);
        }
        const double copper = 8930.0 * 0.03 * 0.03 * 0.1 * 0.385;
        const double expected = (4.185 * 70.0 + copper * 20.0 - 0.15 * (333.6 + 15.0 * 2.1)) / (1.15 * 4.185 + copper);
        VERIFY_NEAR(celsius(box, 900.0, "pot"), expected, 1.0);
    }

    static void theStillKeepsItsEthanolAndLeavesTheDyeBehind()
    {
        Trial still(shipped("still", {"burner.power=2kW"}));
        const auto ethanolIn = [&](const std::string& id) {
            return still[id + ".mass"] * thermo::spiritOf(still[id + ".abv"]).mass[Ethanol];
        };
        const double charge = ethanolIn("pot");
        // Vapour, films and what evaporates from the receiver are the rest, and the ledger has those.
        for (const double time : {500.0, 700.0, 900.0}) {
            still.at(time);
            VERIFY_NEAR((ethanolIn("pot") + ethanolIn("receiver")) / charge, 0.97, 0.03);
        }
        QCOMPARE_LT(most(still.readings("ledger.massError")), 1e-11);
        const LiquidLayer liquid = liquidOf(still);
        for (std::size_t i = 0; i < liquid.x.size(); ++i) {
            QVERIFY(liquid.x[i] < 0.5F || redness(liquid.colour[i]) < 0);
            QVERIFY(liquid.x[i] > 0.5F || liquid.y[i] > 0.1F || redness(liquid.colour[i]) > 50);
        }
    }

    static void theThermometerStandsStillWhileIceMeltsAndWaterBoils()
    {
        Trial kettle(shipped("kettle", {"heater.power=2kW"}), 1.0);
        const std::vector<double> kelvins = kettle.at(740.0).series("probe.temperature");
        const std::vector<double> frozen = kettle.series("balance.frozenFraction");
        const std::vector<double> masses = kettle.series("balance.mass");
        double rows = 0.0;
        for (std::size_t row = 0; row < kelvins.size(); ++row) {
            const bool melts = frozen[row] > 0.1 && frozen[row] < 0.9;
            if (melts || (masses[row] > 0.05 && masses[row] < 0.45)) {
                VERIFY_NEAR(kelvins[row] - zeroCelsius, melts ? 0.0 : 100.0, 0.5);
                rows += 1.0;
            }
        }
        VERIFY_NEAR(rows, 0.8 * 0.25 * (333.6 + 2256.5), 5.0);
    }

    static void halfMeltedIceIsSavedAsItIs()
    {
        for (const bool stirred : {true, false}) {
            Trial unbroken(shipped("kettle", {stirred ? "stirrer.on=true" : "stirrer.on=false"}));
            VERIFY_NEAR(unbroken.at(200.0)["balance.frozenFraction"], 0.55, 0.2);
            editor::Experiment restored(unbroken.snapshot(), 10.0);
            restored.runUntil(300.0);
            unbroken.runUntil(300.0);
            for (const char* channel : {"balance.frozenFraction", "balance.centreHeight", "probe.temperature"}) {
                QVERIFY(restored.series(channel) == unbroken.series(channel));
            }
        }
    }

    static void waterBoilsAboveIce()
    {
        Scene scene = idealBeaker(3.0, 4.0);
        addRod(scene, 1000.0, 0.235);
        addProbe(scene, "top", {0.2, 0.24});
        addProbe(scene, "bottom", {0.2, 0.11});
        Trial tube(scene);
        VERIFY_NEAR(celsius(tube, 300.0, "top"), 100.0, 1.0);
        VERIFY_NEAR(celsius(tube, 300.0, "bottom"), 4.0, 1.0);
    }

    static void waterUnderOilBoilsLater()
    {
        Scene scene = emptyLab({{"width", 0.2}, {"height", 1.2}, {"particleSize", 0.01}});
        addItem(scene, "tube", "vessel",
                {{"points", Points{{0.06, 1.15}, {0.06, 0.02}, {0.14, 0.02}, {0.14, 1.15}}},
                 {"material", word("ideal")},
                 {"idealCover", true}});
        addItem(scene, "water", "fill", {{"position", Vec2{0.1, 1.1}}, {"mass", 0.8}, {"temperature", 99.0}});
        addItem(scene, "oil", "fill",
                {{"position", Vec2{0.1, 1.1}}, {"mass", 6.0}, {"fluid", word("oil")}, {"temperature", 99.0}});
        addItem(scene, "rod", "immersion-heater", {{"from", Vec2{0.07, 0.03}}, {"to", Vec2{0.13, 0.03}}});
        addProbe(scene, "probe", {0.1, 0.07});
        Trial tube(scene);
        // 6 kg on 80 cm² add 7.36 kPa, and water boils at 101.95 °C under 108.7 kPa.
        VERIFY_NEAR(celsius(tube, 120.0, "probe"), 101.95, 0.3);
        QCOMPARE_LT(tube["tube.mass"], 6.795);
    }

    static void ethanolAndWaterMixButMercuryStaysApart()
    {
        Scene scene = idealBeaker(5.4, 20.0);
        scene.apply({"water", "fluid", word("mercury")});
        addItem(scene, "second", "fill", {{"position", Vec2{0.2, 0.25}}, {"mass", 0.6}});
        addItem(scene, "third", "fill", {{"position", Vec2{0.2, 0.25}}, {"mass", 0.2}, {"fluid", word("ethanol")}});
        addItem(scene, "inMercury", "alcohol-meter", {{"position", Vec2{0.2, 0.105}}});
        addItem(scene, "inWater", "alcohol-meter", {{"position", Vec2{0.2, 0.128}}});
        Trial pot(scene);
        QCOMPARE(pot["inWater.abv"], 0.0);
        VERIFY_NEAR(pot.at(600.0)["inWater.abv"], pot["pot.abv"], 0.01);
        QVERIFY(std::isnan(pot["inMercury.abv"]));
        QCOMPARE_LT(pot.ledgerError(), 1e-11);
    }

    static void wineFreezesOnlyInPart()
    {
        // At −11.1 °C the liquid has 20 % by mass, so a wine of 10 % by mass (12.4 % vol) is half ice.
        Scene scene = idealBeaker(1.0, -11.1);
        scene.apply({"water", "fluid", word("ethanol-water")});
        scene.apply({"water", "abv", 12.4});
        Trial wine(scene);
        VERIFY_NEAR(wine.at(60.0)["pot.frozenFraction"], 0.5, 0.01);
        VERIFY_NEAR(celsius(wine, 60.0, "pot"), -11.1, 0.05);
    }

    static void aLiquidNeverStartsAboveItsBoilingPoint()
    {
        Scene scene = idealBeaker(0.5, 20.0);
        scene.apply({"water", "fluid", word("nitrogen")});
        QCOMPARE(Trial(scene).model().problems().size(), 1U);
        scene.apply({"water", "temperature", Automatic{}});
        Trial flask(scene);
        QVERIFY(flask.model().problems().empty());
        VERIFY_NEAR(celsius(flask, 0.0, "pot"), -195.8, 0.02);
    }

    static void twoRunsHaveTheirOwnFluidsAtOnce()
    {
        const auto rise = [](double specificHeat) {
            Scene scene = shipped("kettle", {"sample.temperature=10"});
            addItem(scene, "own", "fluid", {{"specificHeat", specificHeat}});
            scene.apply({"sample", "fluid", word("own")});
            Trial kettle(scene);
            return celsius(kettle, 60.0, "probe") - 10.0;
        };
        auto other = std::async(std::launch::async, rise, 1000.0);
        const double own = rise(3000.0);
        const double others = other.get();
        VERIFY_NEAR(own, 20.0, 0.05);
        VERIFY_NEAR(others, 60.0, 0.05);
    }

    static void aFillFollowsItsOwnFluid()
    {
        Scene scene = idealBeaker(1.0, 20.0);
        addItem(scene, "brine", "fluid", {{"density", 1250.0}});
        scene.apply({"water", "fluid", word("brine")});
        Trial pot(scene);
        VERIFY_NEAR(pot.at(5.0)["pot.volume"], 0.8e-3, 1e-8);
        pot.set("brine.specificHeat=2000");
        VERIFY_NEAR(celsius(pot, 10.0, "pot"), 20.0, 0.01);
        QVERIFY_THROWS_EXCEPTION(InputError, pot.set("brine.meltingPoint=120"));
        QVERIFY_THROWS_EXCEPTION(InputError, pot.set("water.fluid=pot"));

        removeItems(scene, {"brine"});
        QCOMPARE(scene.item("water").word("fluid"), "water");
        for (const char* id : {"a", "b", "c", "d", "e", "f"}) {
            addItem(scene, id, "fluid", {});
        }
        QVERIFY_THROWS_EXCEPTION(InputError, Trial{scene});
    }

    static void aBlockHasItsOwnMaterial()
    {
        Scene scene = idealBeaker(1.0, 20.0);
        addItem(scene, "alloy", "material", {{"base", word("copper")}, {"density", 2700.0}, {"specificHeat", 900.0}});
        addItem(scene, "bar", "block",
                {{"position", Vec2{0.15, 0.11}}, {"height", 0.02}, {"material", word("alloy")}, {"temperature", 80.0}});
        Trial pot(scene);
        const double bar = 2700.0 * 0.1 * 0.02 * 0.1 * 0.9;
        VERIFY_NEAR(celsius(pot, 600.0, "pot"), (bar * 80.0 + 4.182 * 20.0) / (bar + 4.182), 0.05);
    }

    static void aFrozenPipeBlocksAndThaws()
    {
        Scene scene = idealBeaker(3.0, 2.0);
        addItem(scene, "pipe", "pipe", {{"points", Points{{0.28, 0.11}, {0.56, 0.11}}}, {"bore", 0.002}});
        addItem(scene, "cold", "cooling-sleeve",
                {{"pipe", word("pipe")},
                 {"from", 0.2},
                 {"to", 0.9},
                 {"control", word("temperature")},
                 {"temperature", -60.0}});
        Trial tank(scene);
        const double blocked = tank.at(120.0)["pot.mass"];
        VERIFY_NEAR(tank.at(240.0)["pot.mass"], blocked, 1e-3);
        tank.set("cold.on=false");
        QCOMPARE_LT(tank.at(2400.0)["pot.mass"], blocked - 0.1);
        QCOMPARE_LT(tank.ledgerError(), 1e-9);
    }

    static void nitrogenBoilsAwayOnWaterAndFreezesIt()
    {
        Trial bowl(shipped("liquid-nitrogen", {"world.particleSize=0.008"}));
        QCOMPARE_GT(bowl.at(60.0)["bowl.mass"], 1.52);
        QCOMPARE_GT(bowl.at(240.0)["bowl.frozenFraction"], 0.03);
        VERIFY_NEAR(bowl["bowl.mass"], 1.5, 0.01);
        QCOMPARE_LT(bowl.ledgerError(), 1e-9);
    }

    static void aCrustGrowsOnWaterThatStaysWarm()
    {
        Trial bowl(shipped("liquid-nitrogen", {"world.particleSize=0.008"}));
        QCOMPARE_GT(bowl.at(30.0)["bowl.frozenFraction"], 0.01);
        editor::Experiment restored(bowl.snapshot(), 10.0);
        restored.runUntil(60.0);
        VERIFY_NEAR(celsius(bowl, 60.0, "bottom"), 8.0, 0.7);
        for (const char* channel : {"bowl.frozenFraction", "top.temperature", "bottom.temperature"}) {
            QVERIFY(restored.series(channel) == bowl.series(channel));
        }
    }

    static void anIceCubeMeltsAlikeWithSmallerParticles()
    {
        std::vector<double> left;
        for (const double size : {0.005, 0.0025}) {
            Scene scene = idealBeaker(1.0, 30.0);
            scene.apply({"world", "particleSize", size});
            addItem(scene, "cube", "ice", {{"position", Vec2{0.16, 0.2}}, {"mass", 0.15}});
            left.push_back(Trial(scene).at(120.0)["pot.frozenFraction"]);
        }
        QCOMPARE_LT(left[0], 0.11);
        VERIFY_NEAR(left[0], left[1], 0.003);
    }

    static void aFewGramsCoolAlikeWithSmallerParticles()
    {
        std::vector<double> cooled;
        for (const double size : {0.005, 0.0025}) {
            Scene scene = beaker("copper", 0.004, 60.0);
            scene.apply({"world", "particleSize", size});
            Trial puddle(scene, 1.0);
            cooled.push_back(60.0 - celsius(puddle, 5.0, "pot"));
        }
        VERIFY_NEAR(cooled[0], cooled[1], 0.03 * cooled[1]);
    }
};

QTEST_GUILESS_MAIN(TestLabContents)
#include "test_lab_contents.moc"
