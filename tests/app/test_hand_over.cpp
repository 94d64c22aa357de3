#include "app/render/image.h"
#include "app/window/simulation.h"
#include "simcore/numerics/threads.h"

#include <QRandomGenerator>
#include <QTest>

#include <deque>

using namespace enthalpia;
using namespace enthalpia::app;

namespace {

/// The thread sanitizer cannot see the lock of Qt's event queue. This takes one that it can see, at the same moment.
class VisibleQueue : public QObject {
    bool eventFilter(QObject* simulation, QEvent* /*event*/) override
    {
        qobject_cast<Simulation*>(simulation)->isResting();
        return false;
    }
};

QImage pictureOf(const Frame& frame)
{
    return renderImage(frame, {120, 80});
}

} // namespace

class TestHandOver : public QObject {
    Q_OBJECT

private slots:
    // Nor can it see those of TBB.
    static void initTestCase() { setThreadCount(1); }

    static void aFrameStaysAsItCameWhateverTheRunDoesNext_data()
    {
        QTest::addColumn<QString>("scene");
        for (const char* scene : {"mixing", "fridge", "two-chambers", "cavity", "water-columns"}) {
            QTest::newRow(scene) << scene;
        }
    }

    static void aFrameStaysAsItCameWhateverTheRunDoesNext()
    {
        QFETCH(QString, scene);
        VisibleQueue queue;
        Simulation simulation;
        simulation.installEventFilter(&queue);
        std::deque<std::pair<std::shared_ptr<const Frame>, QImage>> shown;
        connect(&simulation, &Simulation::updated, &queue, [&](const Update& update) {
            shown.emplace_back(update.frame, pictureOf(*update.frame));
            simulation.frameShown();
        });
        editor::Workbench& bench = simulation.workbench();
        const std::vector<std::function<void()>> commands{
            [&] { simulation.step(); },
            [&] { simulation.restart(); },
            [&] { simulation.goTo(0.0); },
            [&] { simulation.setSpeed(INFINITY); },
            [&] { simulation.recorded(); },
            [&] { simulation.open(simulation.snapshot()); },
            [&] { bench.edit({}, [](Scene& edited) { edited.items.back().label["en"] += 'x'; }); },
            [&] { bench.history().undo(); },
        };

        simulation.open(editor::shippedScene(scene));
        QRandomGenerator random(1);
        for (int round = 0; round < 40; ++round) {
            const std::size_t before = shown.size();
            commands[random.bounded(static_cast<int>(commands.size()))]();
            simulation.setRunning(true);
            QVERIFY(QTest::qWaitFor([&] { return shown.size() > before; }, 60'000));
        }
        for (const auto& [frame, picture] : shown) {
            QCOMPARE(pictureOf(*frame), picture);
        }
        simulation.setRunning(false);
        QTRY_VERIFY_WITH_TIMEOUT(simulation.isResting(), 60'000);
    }
};

QTEST_MAIN(TestHandOver)
#include "test_hand_over.moc"
