#include "editor/editing/shapes.h"
#include "editor/experiment.h"
#include "simcore/base/constants.h"
#include "simcore/lab/apparatus/graduation.h"
#include "tests/editing/building.h"
#include "tests/editor/refusal.h"

#include <QTest>

using namespace enthalpia;
using namespace enthalpia::editor;
using namespace enthalpia::test;
using namespace std::string_literals;

namespace {

QString problemsOf(const Model& model)
{
    QStringList texts;
    for (const Problem& problem : model.problems()) {
        texts.append(toQString(problem));
    }
    return texts.join('\n');
}

Vec2 sizeOfWorld(const Scene& scene)
{
    return {scene.item("world").number("width"), scene.item("world").number("height")};
}

Bounds boundsOf(const Scene& scene, const std::string& id)
{
    return boundsAround(pointsOf(scene, id));
}

/// A cabinet with a coil inside and one behind. The compressor blows into the top of that, or else its bottom.
Scene fridgeIn(Scene scene, bool intoTop)
{
    const Bounds box = boundsOf(scene, place(scene, "cabinet", {0.3 * sizeOfWorld(scene).x, 0.0}));
    const auto at = [&](double x, double y) { return box.low + Vec2{x * box.size().x, y * box.size().y}; };
    const Points cold = pointsOf(scene, place(scene, "coil", at(0.5, 0.6)));
    const Points hot = pointsOf(scene, place(scene, "coil", at(1.8, 0.6), {{"ends", "left"s}}));
    const std::string upper = add(scene, "pipe", {{"points", Points{cold.front(), hot.front()}}});
    const std::string lower = add(scene, "pipe", {{"points", Points{cold.back(), hot.back()}}});
    add(scene, "compressor", {{"pipe", intoTop ? upper : lower}, {"at", 0.6}});
    add(scene, "throttle", {{"pipe", intoTop ? lower : upper}});
    add(scene, "charge", {{"pipe", upper}});
    setWire(scene, add(scene, "thermostat", {{"position", at(0.5, 0.5)}}), "compressor", true);
    return scene;
}

/// Each click misses its aim by a little, as a user's would. Returns the id of the boiler.
std::string buildStill(Scene& scene, const QString& vessel)
{
    const Vec2 foot{0.2 * sizeOfWorld(scene).x, 0.12 * sizeOfWorld(scene).y};
    const std::string boiler = place(scene, vessel, foot);
    const Bounds box = boundsOf(scene, boiler);
    const Vec2 miss = Vec2{0.07, 0.05} * box.size().x;
    add(scene, "hotplate", {{"from", box.low - Vec2{0.0, 0.003}}, {"to", Vec2{box.high.x, box.low.y - 0.003}}});
    add(scene, "fill", {{"position", box.centre()}, {"fluid", "ethanol-water"s}});
    place(scene, "stopper", Vec2{foot.x, box.high.y} + miss);
    const Vec2 spout = pointsOf(scene, place(scene, "condenser", pointsOf(scene, "tube").back() + miss)).back();
    place(scene, "beaker", {spout.x, 0.0});
    return boiler;
}

} // namespace

class TestApparatus : public QObject {
    Q_OBJECT

private slots:
    static void startsOpenWithoutProblems()
    {
        for (const ModelKind& model : modelKinds()) {
            for (const Start& start : model.starts) {
                const Scene scene = newScene(model, start);
                checkScene(scene);
                const std::unique_ptr<Model> running = model.create(scene);
                running->step();
                QCOMPARE(problemsOf(*running), "");
            }
        }
    }

    static void pondHoldsItsWater()
    {
        Experiment pond({started("pond")}, 10.0);
        pond.runUntil(3000.0);
        QCOMPARE_LT(std::abs(pond.value("pond.mass") - 1800.0), 1.0);
    }

    static void everyApparatusSuitsEveryStart()
    {
        for (const Start& start : labKind().starts) {
            for (const Apparatus& apparatus : labKind().apparatus) {
                Scene scene = newScene(labKind(), start);
                removeItems(scene, {"pond", "water"});
                place(scene, QString::fromStdString(apparatus.description.key), {0.5 * sizeOfWorld(scene).x, 0.0});
                place(scene, QString::fromStdString(apparatus.description.key), sizeOfWorld(scene));
                QCOMPARE(problemsOf(*labKind().create(scene)), "");
            }
        }
    }

    static void vesselsHoldTheirCapacity_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("vessel");
        QTest::addColumn<double>("litres");
        for (const char* vessel : {"beaker", "round-flask", "erlenmeyer-flask", "pot"}) {
            QTest::addRow("%s of 0.25 L", vessel) << "bench" << vessel << 0.25;
            QTest::addRow("%s of 3 L", vessel) << "bench" << vessel << 3.0;
            QTest::addRow("%s of 50 L", vessel) << "room" << vessel << 50.0;
        }
    }

    static void vesselsHoldTheirCapacity()
    {
        QFETCH(QString, start);
        QFETCH(QString, vessel);
        QFETCH(double, litres);
        Scene scene = started(start);
        const std::string id = place(scene, vessel, {0.3, 0.02}, {{"capacity", litres}});
        add(scene, "fill", {{"position", boundsOf(scene, id).centre()}, {"mass", 0.9982 * litres}});
        Experiment filled({scene}, 1.0);
        filled.runUntil(20.0);
        QCOMPARE_LT(std::abs(filled.value(id + ".volume") * 1e3 / litres - 1.0), 2e-3);

        const Points outline = pointsOf(scene, id);
        const double brimful = lab::areaBelow(outline, outline.back().y) * scene.item("world").number("depth") * 1e3;
        QVERIFY(brimful > 1.1 * litres && brimful < 1.4 * litres);
    }

    static void scaleIsTrue()
    {
        // A V with slopes of 1 holds h² times its depth.
        const std::vector<Symbol> marks = lab::graduationOf(Path({{0.1, 0.2}, {0.3, 0.0}, {0.6, 0.3}}), 0.3);
        QCOMPARE(marks.size(), 11);
        for (std::size_t i = 0; i < marks.size(); ++i) {
            const double height = std::sqrt((static_cast<double>(i) + 1.0) * 1e-3 / 0.3);
            QCOMPARE_LT(length(marks[i].centre - Vec2{0.3 - height, height}), 1e-6);
        }
        QCOMPARE(marks[3].look, "scale");
        QCOMPARE(marks[9].look, "scale 10 L");
    }

    static void refusesWhatDoesNotFit()
    {
        Scene scene = started("bench");
        const Scene before = scene;
        VERIFY_CONTAINS(refusal([&] { place(scene, "beaker", {}, {{"capacity", 100.0}}); }), "not fit");
        VERIFY_CONTAINS(refusal([&] { place(scene, "round-flask", {}, {{"capacity", 0.01}}); }), "too narrow");
        VERIFY_CONTAINS(refusal([&] { place(scene, "coil", {}, {{"loops", 1e9}}); }), "outside the range");
        QVERIFY(scene == before);
    }

    static void stopperFitsATiltedFlask()
    {
        Scene scene = started("bench");
        place(scene, "erlenmeyer-flask", {0.3, 0.1});
        transformItems(scene, {"flask"}, {.pivot = {0.3, 0.2}, .angle = 0.6, .scale = {-1.0, 1.0}});
        place(scene, "stopper", pointsOf(scene, "flask").front(), {{"tube", "straight"s}});
        const Path flask(pointsOf(scene, "flask"));
        const Points stopper = pointsOf(scene, "stopper");
        QVERIFY(!flask.encloses(stopper.front()) && !flask.encloses(stopper.back()));
        QVERIFY(flask.encloses((stopper.front() + stopper.back()) * 0.5));
        QVERIFY(flask.encloses(pointsOf(scene, "tube").front()) && !flask.encloses(pointsOf(scene, "tube").back()));
    }

    static void fridgeCoolsAndCycles_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<bool>("intoTop");
        for (const char* start : {"bench", "room"}) {
            QTest::addRow("%s, downwards", start) << start << true;
            QTest::addRow("%s, upwards", start) << start << false;
        }
    }

    static void fridgeCoolsAndCycles()
    {
        QFETCH(QString, start);
        QFETCH(bool, intoTop);
        Experiment fridge({fridgeIn(started(start), intoTop)}, 10.0);
        QCOMPARE(problemsOf(fridge.model()), "");
        fridge.runUntil(3600.0);
        const std::vector<double> running = fridge.series("compressor.running");
        const std::vector<double> kelvins = fridge.series("thermostat.temperature");
        const auto firstRest = std::ranges::find(running.begin() + 1, running.end(), 0.0);
        QVERIFY(std::find(firstRest, running.end(), 1.0) != running.end());
        // The cold of a coil takes a small, empty cabinet well below its set point at first.
        const auto [coldest, warmest] = std::ranges::minmax(std::span(kelvins).subspan(kelvins.size() / 2));
        QCOMPARE_GT(coldest - zeroCelsius, 0.0);
        QCOMPARE_LT(warmest - zeroCelsius, 7.0);
        QCOMPARE(problemsOf(fridge.model()), "");
    }

    static void stillDistils_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("vessel");
        for (const char* start : {"bench", "room"}) {
            for (const char* vessel : {"round-flask", "erlenmeyer-flask", "pot"}) {
                QTest::addRow("%s, %s", start, vessel) << start << vessel;
            }
        }
    }

    static void stillDistils()
    {
        QFETCH(QString, start);
        QFETCH(QString, vessel);
        Scene scene = started(start);
        const std::string boiler = buildStill(scene, vessel);
        Experiment still({scene}, 10.0);
        const double charge = still.value(boiler + ".mass");
        while (still.value("beaker.mass") < 0.1 * charge && still.time() < 3600.0) {
            still.runUntil(still.time() + 60.0);
        }
        QCOMPARE_GE(still.value("beaker.mass"), 0.1 * charge);
        QCOMPARE_GT(still.value("beaker.abv"), 0.5);
        // What is missing hangs on the walls or is on its way.
        QCOMPARE_GT(still.value("beaker.mass") + still.value(boiler + ".mass"), 0.9 * charge);
        QCOMPARE(problemsOf(still.model()), "");
    }
};

QTEST_GUILESS_MAIN(TestApparatus)
#include "test_apparatus.moc"
