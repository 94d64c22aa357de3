#include "editor/csv.h"
#include "editor/elab/elab.h"
#include "editor/experiment.h"
#include "tests/editor/fake_model.h"
#include "tests/editor/refusal.h"

#include <QRandomGenerator>
#include <QTest>

using namespace enthalpia;
using namespace enthalpia::editor;
using namespace enthalpia::test;

namespace {

Experiment start(double interval, Value step = Automatic{})
{
    Scene scene = fakeScene();
    scene.apply({"world", "step", std::move(step)});
    return {{scene}, interval, fakeModels()};
}

Experiment reopened(const Experiment& experiment, double interval)
{
    return {fromElab(toElab(experiment.snapshot()), fakeModels()), interval, fakeModels()};
}

const FakeModel& fake(const Experiment& experiment)
{
    return dynamic_cast<const FakeModel&>(experiment.model());
}

} // namespace

class TestRecording : public QObject {
    Q_OBJECT

private slots:
    static void rowsFallOnExactTimes()
    {
        Experiment run = start(0.1);
        run.runUntil(60.0);
        QVERIFY(run.model().time() > 60.0);
        QCOMPARE(run.times().size(), 601U);
        const std::vector<double> temperatures = run.series("tank.temperature");
        for (int i = 0; i <= 600; ++i) {
            QVERIFY(run.times()[i] == i / 10.0);
            QCOMPARE(temperatures[i], 300.0 + 0.5 * i / 10.0);
        }
    }

    static void readsTheEndBetweenRows()
    {
        Experiment run = start(60.0);
        run.runUntil(100.0);
        QCOMPARE(run.times(), (std::vector{0.0, 60.0}));
        QCOMPARE(run.time(), 100.0);
        QCOMPARE(run.value("tank.temperature"), 350.0);
        VERIFY_CONTAINS(refusal([&] { run.value("tank.abv"); }), "tank.temperature, tank.square");
    }

    static void holdsStatesAndKeepsGaps()
    {
        Experiment run = start(10.0, 20.0);
        run.runUntil(60.0);
        QCOMPARE(toCsv(run.recorder(), CsvStyle::English),
                 "time [s],tank.temperature [°C],tank.square [-],tank.odd [-],tank.late [s]\n"
                 "0,26.85,0,0,\n10,31.85,200,0,\n20,36.85,400,1,\n30,41.85,1000,1,\n"
                 "40,46.85,1600,0,40\n50,51.85,2600,0,50\n60,56.85,3600,1,60\n");
    }

    static void writesGermanCsv()
    {
        Experiment run = start(0.5, 0.5);
        run.runUntil(0.5);
        QCOMPARE(toCsv(run.recorder(), CsvStyle::German),
                 "\uFEFFtime [s];tank.temperature [°C];tank.square [-];tank.odd [-];tank.late [s]\n"
                 "0;26,85;0;0;\n0,5;27,1;0,25;1;\n");
    }

    static void takesNoExtraStepForRounding()
    {
        Experiment run = start(1.0, 1.0 / 60.0);
        for (int second = 1; second <= 100; ++second) {
            run.runUntil(second);
            QCOMPARE(fake(run).steps(), 60 * second);
        }
        QCOMPARE(run.times().size(), 101U);
        QCOMPARE(fake(run).reads(), 1 + 2 * 100);
    }

    static void theIntervalChangesNoValue()
    {
        Experiment fine = start(0.25);
        Experiment coarse = start(7.0);
        fine.runUntil(700.0);
        while (coarse.time() < 700.0) {
            coarse.recorder().step();
        }
        QCOMPARE(fake(fine).steps(), fake(coarse).steps());
        for (std::size_t i = 0; i <= 100; ++i) {
            QVERIFY(fine.recorder().row(28 * i)[1] == coarse.recorder().row(i)[1]);
        }
    }

    static void aRunInPiecesEqualsTheUnbrokenOne()
    {
        QRandomGenerator random(1);
        for (const double interval : {0.3, 1.0, 40.0}) {
            Experiment unbroken = start(interval);
            unbroken.runUntil(200.0);
            Experiment pieces = start(interval);
            while (pieces.time() < 200.0) {
                pieces.runUntil(std::min(200.0, pieces.time() + 0.1 * random.bounded(100)));
                pieces = reopened(pieces, interval);
            }
            QCOMPARE(toElab(pieces.snapshot()), toElab(unbroken.snapshot()));
        }
    }

    static void continuesWithAnotherInterval()
    {
        Experiment first = start(10.0);
        first.runUntil(21.0);
        Experiment second = reopened(first, 2.0);
        second.runUntil(26.0);
        QCOMPARE(second.times(), (std::vector{0.0, 10.0, 20.0, 22.0, 24.0, 26.0}));
        QCOMPARE(second.series("tank.temperature")[3], 311.0);
    }

    static void onlyLivePropertiesChangeInARun()
    {
        Experiment run = start(1.0, 1.0);
        run.runUntil(10.0);
        run.set("world.rate=2");
        QVERIFY(!run.scene().item("tank").flag("lid"));
        run = reopened(run, 1.0);
        run.runUntil(20.0);
        QCOMPARE(run.value("tank.temperature"), 325.0);
    }

    static void aLongRunIsThinnedOut()
    {
        Experiment run = start(1.0, 1e2);
        run.runUntil(2.1e6);
        QCOMPARE(run.recorder().recording().interval, 2.0);
        QCOMPARE(run.times().size(), 1'050'001U);
        QCOMPARE(run.times()[1234], 2468.0);
        QCOMPARE(run.series("tank.temperature")[1234], 300.0 + 1234.0);
    }

    static void refusesAStateThatDoesNotFit()
    {
        Document surplus = start(1.0).snapshot();
        Moment moment = surplus.moment.value_or(Moment{});
        moment.state["steps"].push_back(1.0);
        surplus.moment = moment;
        VERIFY_CONTAINS(refusal([&] { createModel(surplus, fakeModels()); }), "\"steps\"");
    }
};

QTEST_APPLESS_MAIN(TestRecording)
#include "test_recording.moc"
