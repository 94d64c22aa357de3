#include "tests/lab/lab_testing.h"

using namespace enthalpia;
using namespace enthalpia::validation;

namespace {

Item action(std::string_view key, Vec2 position, Values values = {})
{
    values["position"] = position;
    return {.kind = &*std::ranges::find(modelKind("lab").registry.actions, key, &ItemKind::key),
            .values = std::move(values)};
}

/// Holds the pointer down for that many seconds.
void hold(Trial& trial, const Item& what, double seconds)
{
    trial.act(what);
    trial.runUntil(trial.model().time() + seconds);
    trial.act(std::nullopt);
}

Scene withProbe(Scene scene, const char* id, Vec2 position)
{
    addItem(scene, id, "thermometer", {{"position", position}});
    return scene;
}

Scene inMoistAir(Scene scene)
{
    scene.apply({"room", "humidity", 1.0});
    return scene;
}

} // namespace

class TestLabActions : public QObject {
    Q_OBJECT

private slots:
    static void pouringTwiceOnOneSpotSpillsNothingAndWarmsNothing()
    {
        Trial trial(inMoistAir(beaker("glass", 1.0, 20.0)), 1.0);
        hold(trial, action("pour", {0.2, 0.36}), 5.0);
        hold(trial, action("pour", {0.2, 0.36}), 5.0);
        VERIFY_NEAR(trial.at(30.0)["pot.mass"], 1.0 + 10.0 * 0.09982, 2e-4);
        VERIFY_NEAR(trial["pot.temperature"], zeroCelsius + 20.0, 0.01);
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }

    static void hotWaterPouredInGivesTheMixingTemperature()
    {
        Trial trial(inMoistAir(beaker("ideal", 1.0, 20.0)), 1.0);
        hold(trial, action("pour", {0.2, 0.3}, {{"temperature", 60.0}, {"flowRate", 0.2}}), 3.0);
        const double poured = 0.6 * 0.9832;
        VERIFY_NEAR(trial.at(4.0)["pot.mass"], 1.0 + poured, 2e-3);
        VERIFY_NEAR(trial["pot.temperature"] - zeroCelsius, (20.0 + 60.0 * poured) / (1.0 + poured), 0.1);
    }

    static void theClockRunsInRealTimeOnlyWhileThePointerIsDown()
    {
        Trial trial(beaker("glass", 1.0, 20.0), 1.0);
        const double visible = trial.at(120.0).model().visibleTime();
        hold(trial, action("heat", {0.5, 0.3}), 2.0);
        VERIFY_NEAR(trial.model().visibleTime() - visible, 2.0, 0.02);
        QCOMPARE(trial.at(240.0).model().timeLapse(), 60.0);
    }

    static void anAmountIsAddedOnceAndCalmly()
    {
        Trial trial(inMoistAir(beaker("glass", 1.0, 20.0)), 0.1);
        trial.at(1.0).act(action("add", {0.2, 0.35}, {{"mass", 0.25}}));
        hold(trial, action("add", {0.21, 0.35}, {{"mass", 0.25}}), 1.0);
        hold(trial, action("add", {0.2, 0.12}), 1.0);
        VERIFY_NEAR(trial["pot.mass"], 1.25 + 0.09982, 1e-4);
        QCOMPARE_LT(most(trial.readings("pot.rmsSpeed")), 0.1);
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }

    static void whatDoesNotFitIsNotAdded()
    {
        Scene scene = beaker("glass", 1.0, 20.0);
        addLid(scene, true);
        Trial trial(scene, 1.0);
        for (const Vec2 place : {Vec2{0.2, 0.2}, {-1.0, 0.2}}) {
            hold(trial, action("add", place, {{"mass", 5.0}}), 1.0);
        }
        VERIFY_NEAR(trial["pot.mass"], 1.0, 1e-4);
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }

    static void stirringMixesStableLayersWithinItsReach()
    {
        Scene scene = withProbe(beaker("ideal", 1.0, 20.0), "low", {0.14, 0.11});
        addItem(scene, "hot", "fill", {{"position", Vec2{0.2, 0.28}}, {"mass", 1.0}, {"temperature", 40.0}});
        Trial trial(withProbe(scene, "high", {0.26, 0.19}), 1.0);
        QCOMPARE_GT(trial.at(5.0)["high.temperature"] - trial["low.temperature"], 15.0);
        hold(trial, action("stir", {0.2, 0.15}), 6.0);
        QCOMPARE_GT(trial["pot.rmsSpeed"], 0.05);
        VERIFY_NEAR(trial["high.temperature"], trial["low.temperature"], 0.5);
        VERIFY_NEAR(trial["pot.mass"], 2.0, 1e-3);
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }

    static void heatingAndCoolingPassTheirWatts_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<double>("sign");
        QTest::newRow("heat") << "heat" << 1.0;
        QTest::newRow("cool") << "cool" << -1.0;
    }

    static void heatingAndCoolingPassTheirWatts()
    {
        QFETCH(QString, key);
        QFETCH(double, sign);
        Trial trial(inMoistAir(beaker("ideal", 1.0, 20.0)), 1.0);
        hold(trial, action(key.toStdString(), {0.2, 0.125}), 4.0);
        VERIFY_NEAR(trial["pot.temperature"] - zeroCelsius, 20.0 + sign * 4.0 * 2000.0 / 4184.0, 0.02);
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }

    static void airAndSolidsStopAtTheLimit()
    {
        Scene scene = withProbe(withProbe(emptyLab({}), "air", {0.45, 0.2}), "core", {0.15, 0.15});
        addItem(scene, "lump", "block", {{"position", Vec2{0.1, 0.1}}, {"width", 0.1}, {"height", 0.1}});
        Trial trial(scene, 0.1);
        hold(trial, action("heat", {0.45, 0.2}, {{"limit", 90.0}}), 1.0);
        VERIFY_NEAR(most(trial.readings("air.temperature")), zeroCelsius + 85.0, 5.1);
        hold(trial, action("cool", {0.15, 0.15}, {{"limit", 5.0}, {"power", 1e5}}), 2.0);
        VERIFY_NEAR(trial["core.temperature"], zeroCelsius + 5.0, 0.1);
        QCOMPARE_LT(trial.ledgerError(), 1e-9);
    }

    static void whatWasPouredDoesNotTurnIntoTheOwnFluidThatTakesItsPlace()
    {
        for (const bool lidded : {false, true}) {
            Scene scene = beaker("glass", 1.0, 20.0, 1.0);
            addItem(scene, "nose", "hygrometer", {{"position", Vec2{0.15, 0.25}}});
            Trial trial(scene);
            hold(trial, action("pour", {0.2, 0.28}, {{"fluid", word("r600a")}}), 1.0);
            QCOMPARE_GT(trial.at(4.0)["pot.mass"], 1.01);
            QCOMPARE_GT(trial["nose.otherVapour"], 1e-4);
            if (lidded) {
                addLid(scene, true);
                trial.change(scene);
                trial.runUntil(5.0);
            }
            addItem(scene, "brine", "fluid", {});
            addItem(scene, "where", "mass-diagram", {{"position", Vec2{0.35, 0.1}}, {"fluid", word("brine")}});
            trial.change(scene);
            QCOMPARE(trial.at(6.0)["where.total"], 0.0);
            VERIFY_NEAR(trial["nose.otherVapour"], 0.0, 1e-12);
            VERIFY_NEAR(trial["pot.mass"], 1.0, 1e-3);
            VERIFY_NEAR(trial["ledger.energyError"] + trial["ledger.massError"], 0.0, 1e-9);

            trial.act(action("pour", {0.2, 0.28}, {{"fluid", word("r600a")}}));
            QVERIFY(trial.model().problems().back().message.english().find("no room for") != std::string::npos);
        }
    }

    static void everyActionShowsItself()
    {
        for (const ItemKind& kind : modelKind("lab").registry.actions) {
            Trial trial(emptyLab({}));
            trial.act(action(kind.key, {0.3, 0.2}));
            const Frame frame = trial.at(0.1).model().frame();
            const Layer& devices = *std::ranges::find(frame.layers, "devices", &Layer::name);
            QCOMPARE(std::ranges::count(std::get<std::vector<Symbol>>(devices.content), kind.key, &Symbol::look), 1);
        }
    }
};

QTEST_GUILESS_MAIN(TestLabActions)
#include "test_lab_actions.moc"
