#include "editor/timeline.h"

#include <QTest>

using namespace enthalpia;
using namespace enthalpia::editor;

namespace {

Timeline timelineOf(const char* name, std::size_t budget = Timeline::defaultBudget)
{
    return Timeline(std::make_unique<Experiment>(shippedScene(name), 5.0), modelKinds(), budget);
}

void runTo(Timeline& timeline, double time)
{
    timeline.goBackBefore(time);
    while (timeline.experiment().model().time() < time) {
        timeline.step();
    }
}

void set(Timeline& timeline, const char* assignment)
{
    Scene scene = *timeline.scene();
    scene.apply(parseEdit(scene, assignment));
    timeline.change(std::make_shared<const Scene>(scene));
}

QByteArray rowsOf(const Timeline& timeline)
{
    const std::vector<double>& values = timeline.experiment().recorder().recording().values;
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size() * sizeof(double))};
}

} // namespace

class TestTimeline : public QObject {
    Q_OBJECT

private slots:
    static void replaysEditsAndActionsBitForBit()
    {
        Timeline still = timelineOf("still");
        runTo(still, 300.0);
        set(still, "burner.power=2kW");
        runTo(still, 400.0);
        for (const ItemKind& action : modelKind("lab").registry.actions) {
            still.act(Item{&action, "hand", {}, {}, {{"position", Vec2{0.75, 0.1}}}});
            runTo(still, still.experiment().time() + 0.1);
            still.act({});
        }
        runTo(still, 500.0);
        Scene without = *still.scene();
        removeItems(without, {"head", "jacket"});
        still.change(std::make_shared<const Scene>(without));
        runTo(still, 700.0);
        const QByteArray unbroken = rowsOf(still);
        QCOMPARE(still.marks().front().property->key, "power");

        for (const double time : {650.0, 350.0, 0.0}) {
            runTo(still, time);
            QCOMPARE_LT(std::abs(still.experiment().times().back() - time), 5.0);
            QCOMPARE(still.scene()->find("head") != nullptr, time < 500.0);
            QCOMPARE_GE(still.latest(), 700.0);
            runTo(still, 700.0);
            QVERIFY(rowsOf(still) == unbroken);
        }
    }

    static void somethingNewForgetsTheFuture()
    {
        Timeline fridge = timelineOf("fridge");
        runTo(fridge, 600.0);
        set(fridge, "compressor.on=false");
        runTo(fridge, 700.0);
        runTo(fridge, 400.0);
        set(fridge, "room.temperature=25");
        QCOMPARE(fridge.latest(), fridge.experiment().time());
        runTo(fridge, 700.0);
        QCOMPARE(fridge.marks().size(), 1U);

        Timeline direct = timelineOf("fridge");
        runTo(direct, 400.0);
        set(direct, "room.temperature=25");
        runTo(direct, 700.0);
        QVERIFY(rowsOf(fridge) == rowsOf(direct));
    }

    static void keepsToItsBudgetAndStillReachesTheStart()
    {
        Timeline first = timelineOf("fridge");
        first.step();
        const std::size_t budget = 6 * first.bytesKept();
        Timeline fridge = timelineOf("fridge", budget);
        runTo(fridge, 3000.0);
        QCOMPARE_LE(fridge.bytesKept(), budget);
        QCOMPARE(fridge.earliest(), 0.0);
        const QByteArray unbroken = rowsOf(fridge);
        runTo(fridge, 2700.0);
        runTo(fridge, 3000.0);
        QVERIFY(rowsOf(fridge) == unbroken);
    }
};

QTEST_GUILESS_MAIN(TestTimeline)
#include "test_timeline.moc"
