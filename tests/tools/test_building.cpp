// The real window, worked by mouse and keys alone.

#include "app/window/main_window.h"
#include "editor/editing/operations.h"
#include "editor/experiment.h"
#include "editor/messages.h"
#include "tests/tools/hand.h"

#include <QComboBox>
#include <QTemporaryDir>

#include <numeric>

using namespace enthalpia;

namespace {

struct Classroom {
    explicit Classroom(std::string_view start)
    {
        QObject::connect(&window.simulation(), &app::Simulation::updated, &window,
                         [this](const app::Update& update) { latest = update; });
        window.resize(1280, 800);
        window.show();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        const ModelKind& lab = modelKind("lab");
        window.simulation().open({editor::newScene(lab, *std::ranges::find(lab.starts, start, &Start::key))}, false);
        if (!window.building().isChecked()) {
            hand.key(Qt::Key_B, Qt::ControlModifier);
        }
        settle();
    }

    const Scene& scene() { return window.bench().committed(); }

    void settle()
    {
        QTRY_VERIFY_WITH_TIMEOUT(latest.scene && *latest.scene == scene(), 60000);
        QCoreApplication::processEvents();
    }

    void take(const std::string& name) const
    {
        hand.key(Qt::Key_F, Qt::ControlModifier);
        hand.type(name);
        hand.key(Qt::Key_Return);
    }

    void place(const std::string& name, Vec2 at)
    {
        take(name);
        hand.click(at);
        settle();
    }

    /// Steps through the list in the property panel.
    void choose(const char* id, const char* key, const std::string& choice)
    {
        for (std::size_t step = 0;
             step < scene().item(id).property(key).choices.size() && scene().item(id).word(key) != choice; ++step) {
            QTest::qWait(50);
            auto* list = window.findChild<QComboBox*>(key);
            QVERIFY(list);
            QTest::keyClick(list, Qt::Key_Down);
        }
        QCOMPARE(scene().item(id).word(key), choice);
    }

    QString problems() const
    {
        QStringList all;
        for (const Problem& problem : latest.problems) {
            all << editor::toQString(problem);
        }
        return all.join('\n');
    }

    double reading(const std::string& channel)
    {
        return editor::Experiment(window.simulation().snapshot(), 1.0).value(channel);
    }

    void runFor(double seconds) const
    {
        const double end = latest.time + seconds;
        QTRY_VERIFY_WITH_TIMEOUT(latest.time >= end, 120000);
    }

    app::Update latest;
    app::MainWindow window;
    test::Hand hand{window.canvas()};
};

constexpr double celsius = 273.15;

} // namespace

class TestBuilding : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("XDG_CONFIG_HOME", m_home.path().toLocal8Bit());
        qputenv("XDG_DATA_HOME", m_home.path().toLocal8Bit());
    }

    // A chest with its condenser on the left and the compressor on top. The loop is drawn against the flow.
    static void aFridgeCoolsAndCycles()
    {
        Classroom room("room");
        const test::Hand& hand = room.hand;
        room.take("insulated wall");
        hand.key(Qt::Key_R);
        hand.drag({2.0, 0.2}, {3.0, 1.0});

        room.take("finned pipe");
        hand.key(Qt::Key_C);
        hand.drag({2.2, 0.9}, {2.8, 0.55});
        hand.drag({0.7, 0.4}, {1.5, 1.4});
        room.take("pipe");
        hand.key(Qt::Key_L);
        hand.clickAlong({{2.8, 0.55}, {2.8, 0.1}, {0.7, 0.1}, {0.7, 0.4}});
        hand.clickAlong({{1.5, 1.4}, {2.2, 1.4}, {2.2, 0.9}});
        room.place("compressor", {1.9, 1.4});
        room.place("throttle", {2.8, 0.35});
        room.place("charge", {1.2, 0.1});
        room.place("thermostat", {2.45, 0.35});
        hand.click({1.9, 1.4});
        room.place("thermometer", {2.15, 0.35});
        QCOMPARE(room.problems(), "");

        editor::Experiment fridge({room.scene()}, 10.0);
        const auto starts = [&fridge] {
            const std::vector<double> running = fridge.series("compressor.running");
            return std::transform_reduce(running.begin() + 1, running.end(), running.begin(), 0, std::plus(),
                                         std::greater());
        };
        while (starts() < 3 && fridge.time() < 7200.0) {
            fridge.runUntil(fridge.time() + 60.0);
        }
        qInfo("%d starts in %.0f s, at %.1f °C", starts(), fridge.time(),
              fridge.value("thermometer.temperature") - celsius);
        QCOMPARE(starts(), 3);
        QCOMPARE_LT(std::abs(fridge.value("thermometer.temperature") - celsius - 4.0), 3.0);
        QCOMPARE_LT(fridge.value("ledger.energyError"), 1e-6);
    }

    // A box under a dome, on the right, with the receiver on the left.
    static void aStillDistils()
    {
        Classroom room("bench");
        const test::Hand& hand = room.hand;
        room.take("vessel");
        hand.key(Qt::Key_R);
        hand.drag({0.42, 0.06}, {0.54, 0.2});
        room.take("wall");
        hand.key(Qt::Key_A);
        hand.clickAlong({{0.42, 0.2}, {0.54, 0.2}, {0.48, 0.27}});
        room.place("hotplate", {0.48, 0.05});
        room.place("fill", {0.48, 0.12});
        room.choose("fill", "fluid", "ethanol-water");
        room.take("pipe");
        hand.key(Qt::Key_L);
        hand.clickAlong({{0.47, 0.24}, {0.12, 0.19}, {0.12, 0.15}, {0.12, 0.15}});
        room.place("jacket", {0.28, 0.213});
        room.place("beaker", {0.12, 0.03});
        QCOMPARE(room.problems(), "");

        editor::Experiment still({room.scene()}, 10.0);
        const double wash = still.value("vessel.abv");
        while (still.value("beaker.mass") < 0.03 && still.time() < 1800.0) {
            still.runUntil(still.time() + 30.0);
        }
        qInfo("%.0f g of %.0f %% vol after %.0f s", 1e3 * still.value("beaker.mass"), 100.0 * still.value("beaker.abv"),
              still.time());
        QCOMPARE_GE(still.value("beaker.mass"), 0.03);
        QCOMPARE_GT(still.value("beaker.abv"), 2.0 * wash);
        QCOMPARE_LT(still.value("vessel.abv"), wash);
    }

    static void aTiltedVesselPoursIntoAnother()
    {
        Classroom room("bench");
        const test::Hand& hand = room.hand;
        room.take("vessel");
        hand.key(Qt::Key_R);
        hand.drag({0.05, 0.0}, {0.45, 0.12});
        hand.drag({0.28, 0.2}, {0.36, 0.28});
        room.place("fill", {0.32, 0.25});
        const double mass = room.reading("vessel2.mass");
        hand.click({0.36, 0.24});
        hand.key(Qt::Key_Space);
        room.runFor(1.0);

        const int steps = room.window.bench().history().count();
        const editor::Bounds cup{{0.28, 0.2}, {0.36, 0.28}};
        const Vec2 handle = hand.turnHandleOf(cup);
        hand.press(handle);
        Vec2 place = handle;
        for (int degrees = 8; degrees <= 120; degrees += 8) {
            place = editor::Transform{.pivot = cup.centre(), .angle = degrees * std::numbers::pi / 180.0}.map(handle);
            hand.hover(place);
            room.runFor(0.06);
        }
        room.runFor(1.0);
        hand.release(place);
        room.settle();
        QCOMPARE(room.window.bench().history().count(), steps + 1);
        QCOMPARE_GT(room.reading("vessel.mass"), 0.95 * mass);
        QCOMPARE_LT(room.reading("ledger.massError"), 1e-9);
    }

    static void commandsInMidGestureAreHarmless()
    {
        Classroom room("bench");
        const test::Hand& hand = room.hand;
        editor::Workbench& bench = room.window.bench();
        room.take("pipe");
        hand.drag({0.1, 0.1}, {0.3, 0.2});
        room.place("compressor", {0.15, 0.125});
        room.place("thermostat", {0.5, 0.3});
        hand.key(Qt::Key_Escape);
        const Scene start = room.scene();

        struct Gesture {
            const char* offer;
            Qt::Key key;
            Vec2 from{0.4, 0.1};
        };
        std::vector<Gesture> gestures{{nullptr, Qt::Key_S},
                                      {nullptr, Qt::Key_S, {0.26, 0.18}},
                                      {nullptr, Qt::Key_S, {0.15, 0.125}},
                                      {nullptr, Qt::Key_S, Vec2{0.3, 0.2} + hand.pixels(14.0, 14.0)},
                                      {nullptr, Qt::Key_S, hand.turnHandleOf({{0.1, 0.1}, {0.3, 0.2}})},
                                      {nullptr, Qt::Key_P, {0.3, 0.2}},
                                      {nullptr, Qt::Key_P, {0.2, 0.15}},
                                      {nullptr, Qt::Key_W, {0.5, 0.3}},
                                      {nullptr, Qt::Key_E, {0.26, 0.18}},
                                      {nullptr, Qt::Key_M},
                                      {nullptr, Qt::Key_T}};
        for (const Qt::Key stroke : {Qt::Key_L, Qt::Key_R, Qt::Key_A, Qt::Key_D, Qt::Key_C}) {
            gestures.push_back({"wall", stroke});
        }
        for (const char* offer : {"thermometer", "hotplate", "block", "valve", "jacket", "readout", "beaker"}) {
            gestures.push_back({offer, Qt::Key_unknown});
        }
        const std::vector<std::function<void()>> commands{
            [&] { hand.key(Qt::Key_Z, Qt::ControlModifier); }, [&] { hand.key(Qt::Key_Delete); },
            [&] { hand.key(Qt::Key_Escape); }, [&] { room.window.simulation().open({start}, false); }};
        for (const Gesture& gesture : gestures) {
            for (const auto& command : commands) {
                bench.reset(start);
                bench.edit("warmer", [](Scene& scene) { scene.apply({"thermostat", "setpoint", 6.0}); });
                bench.select({"pipe"});
                QVERIFY(gesture.offer == nullptr || room.window.toolbox().pickUp(QString(gesture.offer)));
                if (gesture.key != Qt::Key_unknown) {
                    hand.key(gesture.key);
                }
                hand.startDrag(gesture.from, {0.45, 0.25});
                command();
                const Scene after = room.scene();
                hand.hover({0.5, 0.15});
                hand.release({0.5, 0.15});
                QVERIFY(room.scene() == after && bench.scene() == after);
                bench.history().setIndex(0);
                QVERIFY(room.scene() == start);
            }
        }
        room.settle();
    }

private:
    QTemporaryDir m_home;
};

QTEST_MAIN(TestBuilding)
#include "test_building.moc"
