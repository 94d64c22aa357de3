#include "editor/document.h"
#include "simcore/numerics/threads.h"
#include "tests/lab/lab_testing.h"
#include "tests/lab/states.h"

#include <set>

using namespace enthalpia;
using namespace enthalpia::validation;

namespace {

Scene lukewarmBeaker()
{
    Scene scene = beaker("glass", 2.0, 20.5);
    addRod(scene, 100.0);
    scene.apply({"rod", "on", false});
    addItem(scene, "watch", "stopwatch", {{"position", Vec2{0.5, 0.3}}, {"running", true}});
    return scene;
}

std::size_t differentReadings(const Trial& run, const char* channel, double from)
{
    const std::vector<double> readings = run.readings(channel, from);
    return std::set(readings.begin(), readings.end()).size();
}

} // namespace

class TestLabRest : public QObject {
    Q_OBJECT

private slots:
    static void aRestingBeakerTakesFewStepsAndCoolsAllTheSame()
    {
        Trial resting(lukewarmBeaker(), 1.0);
        Scene kept = lukewarmBeaker();
        kept.apply({"rod", "power", 0.0});
        kept.apply({"rod", "on", true});
        Trial awake(kept, 1.0);
        const double fall = toSi(20.5, Quantity::Temperature) - awake.at(1500.0)["pot.temperature"];
        QCOMPARE_GT(fall, 0.1);
        VERIFY_NEAR(resting.at(1500.0)["pot.temperature"], awake["pot.temperature"], 0.03 * fall + 0.01);
        QCOMPARE_GT(differentReadings(awake, "pot.temperature", 500.0), 1000U);
        QCOMPARE_LT(differentReadings(resting, "pot.temperature", 500.0), 250U);
        QCOMPARE_LT(resting.ledgerError(), 1e-10);
        for (const double time : {1501.0, 1502.0, 1503.0}) {
            VERIFY_NEAR(resting.at(time)["watch.time"], time, 1e-6);
        }
    }

    static void aHeaterWorksFromTheMomentItIsSwitchedOn()
    {
        Trial run(lukewarmBeaker());
        run.at(403.0).set("rod.on=true");
        VERIFY_NEAR(run.at(405.0)["rod.energy"], 200.0, 1e-6);
        run.set("rod.on=false");
        VERIFY_NEAR(run.at(1000.0)["rod.energy"], 200.0, 1e-6);
    }

    static void aRunThatIsSavedAtRestGoesOnAlike()
    {
        editor::Document document{.scene = lukewarmBeaker()};
        const auto unbroken = editor::createModel(document);
        takeSteps(*unbroken, 403);
        document.moment = {stateOf(*unbroken)};
        QCOMPARE_GT(document.moment->state.at("rest.stride").front(), 1.0);
        const auto restored = editor::createModel(document);
        takeSteps(*unbroken, 100);
        takeSteps(*restored, 100);
        QCOMPARE(firstDifference(stateOf(*unbroken), stateOf(*restored)), "");
    }

    static void threadsChangeNothingInALargeWarmScene()
    {
        Scene scene = emptyLab({{"particleSize", 0.002}});
        addItem(scene, "water", "column",
                {{"position", Vec2{0.0, 0.0}}, {"width", 0.3}, {"height", 0.3}, {"temperature", 60.0}});
        addItem(scene, "oil", "column",
                {{"position", Vec2{0.3, 0.0}}, {"width", 0.3}, {"height", 0.2}, {"fluid", word("oil")}});
        std::vector<State> states;
        for (const int threads : {1, 3}) {
            setThreadCount(threads);
            const auto model = editor::createModel({.scene = scene});
            takeSteps(*model, 6);
            QVERIFY(model->problems().empty());
            states.push_back(stateOf(*model));
        }
        setThreadCount(0);
        QCOMPARE(firstDifference(states[0], states[1]), "");
    }
};

QTEST_GUILESS_MAIN(TestLabRest)
#include "test_lab_rest.moc"
