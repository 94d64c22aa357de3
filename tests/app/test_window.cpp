#include "app/canvas/viewport.h"
#include "app/render/image.h"
#include "app/window/main_window.h"
#include "editor/experiment.h"
#include "tests/app/scripted_model.h"
#include "tests/editing/own_home.h"
#include "tests/panels/user.h"

#include <QApplication>
#include <QChartView>
#include <QFileDialog>
#include <QLabel>
#include <QLineSeries>
#include <QMessageBox>
#include <QSlider>
#include <QSpinBox>
#include <QTemporaryFile>
#include <QTest>
#include <QTimer>
#include <QToolButton>

#include <cstring>

using namespace enthalpia;
using namespace enthalpia::app;
using test::script;

namespace {

constexpr int patience = 30'000; // ms

/// A window on the screen, and all that its simulation has published.
struct Session {
    MainWindow window;
    Update last;
    std::vector<double> times;
    std::vector<double> values;

    explicit Session(editor::Document document = test::chartedDocument(),
                     std::span<const ModelKind> models = test::scriptedModels())
        : window(models)
    {
        QObject::connect(&window.simulation(), &Simulation::updated, &window, [this](const Update& update) {
            last = update;
            if (update.fromStart) {
                times.clear();
                values.clear();
            }
            times.insert(times.end(), update.times.begin(), update.times.end());
            values.insert(values.end(), update.values.begin(), update.values.end());
        });
        window.simulation().open(std::move(document));
        window.resize(1024, 700); // What a desktop leaves of 1024 × 768.
        window.show();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window, patience));
        QVERIFY(reaches(1e-9));
    }

    template <typename Condition>
    static bool soon(Condition condition)
    {
        return QTest::qWaitFor(condition, patience);
    }
    bool reaches(double time) const
    {
        return soon([&] { return last.time >= time; });
    }
    bool stops() const
    {
        return soon([&] { return !last.running; });
    }
    void click(const char* name) const { QTest::mouseClick(window.findChild<QToolButton*>(name), Qt::LeftButton); }
    void runFlatOut() const { QTest::keyClick(window.findChild<QSlider*>("speed"), Qt::Key_End); }
    QString text(const char* name) const { return window.findChild<QLabel*>(name)->text(); }
    QList<QPointF> curve(int index) const
    {
        const auto series = window.findChild<QChartView*>()->chart()->series();
        return index < series.size() ? qobject_cast<QLineSeries*>(series[index])->points() : QList<QPointF>();
    }
};

} // namespace

class TestWindow : public QObject {
    Q_OBJECT

    test::OwnHome m_home;

private slots:
    static void init()
    {
        script.reset();
        test::speak(QLocale::English);
    }

    static void showsTheRenderersPictureWithOrWithoutOpenGl()
    {
        Session session;
        auto* viewport = session.window.findChild<Viewport*>();
        // Xvfb has OpenGL in software only, which is the slower way.
        QCOMPARE(viewport->findChild<QWidget*>()->inherits("QOpenGLWidget"), qgetenv("ENTHALPIA_OPENGL") == "1");
        QCOMPARE(viewport->grab().toImage().convertToFormat(QImage::Format_RGB32),
                 renderImage(test::ScriptedModel::picture(), viewport->size()));
        QCOMPARE(session.window.findChild<QLabel*>("title")->textFormat(), Qt::PlainText);
        QCOMPARE(session.text("title"), "<i>Tank</i>");
    }

    static void pausesStepsAndGoesBackToTheStart()
    {
        Session session;
        QVERIFY(session.reaches(10.0));
        session.click("playOrPause");
        QVERIFY(session.stops());
        const double paused = session.last.time;
        const int frames = script.frames;
        QTest::qWait(150);
        QCOMPARE(script.steps, paused);
        QCOMPARE(script.frames, frames);

        session.click("step");
        QVERIFY(session.reaches(paused + 1.0));
        QCOMPARE(script.steps, paused + 1.0);
        QVERIFY(!session.last.running);

        session.click("restart");
        QTRY_COMPARE(session.text("clock"), "0:00:00");
        QCOMPARE(session.curve(0).size(), 1);
        QTest::keyClick(&session.window, Qt::Key_Period);
        QTRY_COMPARE(session.text("clock"), "0:00:01");
        QTest::keyClick(&session.window, Qt::Key_Space);
        QVERIFY(session.reaches(5.0));
    }

    static void fillsItsChartAndPausesAtAnError()
    {
        script.errorFrom = 2400.0;
        Session session;
        QCOMPARE(session.text("rate"), "1\u00A0s = 1\u00A0min");
        QTest::keyClick(&session.window, Qt::Key_Plus);
        QCOMPARE(session.text("rate"), "1\u00A0s = 2\u00A0min");
        session.runFlatOut();
        QVERIFY(session.stops());
        QCOMPARE(session.text("clock"), "0:40:00");
        QCOMPARE(session.text("problems"), "Tank: The <b>tank</b> has burst.");
        QCOMPARE_LT(script.frames, 1200);

        const QChart* chart = session.window.findChild<QChartView*>()->chart();
        QCOMPARE(chart->axes(Qt::Horizontal).front()->titleText(), "Time in min");
        QCOMPARE(chart->axes(Qt::Vertical).size(), 2);
        QCOMPARE(session.curve(0).back(), QPointF(40.0, 26.85 + 1200.0));
        QCOMPARE(session.curve(1).front(), QPointF(0.5, 30.0));
        QCOMPARE_LE(session.curve(0).size(), 2 * session.window.width() / 3);
    }

    static void runsUntilAReadingAndWindsBack()
    {
        Session session;
        session.click("restart");
        QTRY_COMPARE(session.text("clock"), "0:00:00");
        session.runFlatOut();
        QTest::keyClick(&session.window, Qt::Key_U, Qt::ControlModifier);
        QTest::keyClick(session.window.findChild<QWidget*>("goalReading"), Qt::Key_Down);
        QTest::keyClicks(session.window.findChild<QWidget*>("goalValue"), "800 K\r");
        QVERIFY(session.reaches(1000.0) && session.stops());
        QCOMPARE(session.last.time, 1000.0);
        const std::vector<double> unbroken = session.values;

        auto* timeline = session.window.findChild<QSlider*>("timeline");
        QTest::mouseClick(timeline, Qt::LeftButton);
        QVERIFY(session.soon([&] { return std::abs(session.last.time - 500.0) < 5.0; }));
        QCOMPARE(session.times.back(), session.last.time);
        QCOMPARE_LT(session.curve(0).back().y(), 280.0);
        QTest::keyClick(timeline, Qt::Key_End);
        QVERIFY(session.reaches(1000.0));
        QCOMPARE(session.values.size(), unbroken.size());
        QCOMPARE(std::memcmp(session.values.data(), unbroken.data(), unbroken.size() * sizeof(double)), 0);
    }

    static void saysWhyTheClockIsSlow()
    {
        Session session;
        script.timeLapse = 1.0;
        QTRY_VERIFY(session.text("pace").contains("liquid is moving"));
        script.timeLapse = 60.0;
        script.slow = true;
        QTRY_VERIFY(session.text("pace").contains("cannot keep up"));
        QVERIFY(!session.text("pace").contains("liquid"));
    }

    static void aStuckStepIsToldAndKeepsNoOtherDocumentWaiting()
    {
        Session session;
        const auto release = qScopeGuard([] { script.stuck = false; });
        script.stuck = true;
        QTRY_COMPARE(session.text("pace"), "Still calculating…");

        editor::Document other = test::chartedDocument();
        other.scene.apply({"world", "step", 7.0});
        session.window.simulation().open(other, false);
        QTRY_COMPARE(session.text("clock"), "0:00:00");
        QVERIFY(!session.text("pace").contains("calculating"));
        script.stuck = false;
        session.click("step");
        QTRY_COMPARE(session.text("clock"), "0:00:07");
    }

    static void answersWhileAStepIsStuckAndSurvivesOneThatThrows()
    {
        Session session;
        script.stuck = true;
        QTest::qWait(100);
        session.click("playOrPause");
        const QString offered = session.window.findChild<QToolButton*>("playOrPause")->text();
        script.stuck = false;
        QCOMPARE(offered, "Run");
        QVERIFY(session.stops());

        script.throws = true;
        session.click("playOrPause");
        QTRY_COMPARE(session.text("problems"), "The run cannot go on: out of ice");
        script.throws = false;
        session.click("restart");
        session.click("step");
        QTRY_COMPARE(session.text("clock"), "0:00:01");
        QVERIFY(session.last.problems.empty());
    }

    static void recordsTheSameNumbersAsARunWithoutIt()
    {
        Session session(editor::shippedScene("still"), modelKinds());
        QVERIFY(session.reaches(5.0));
        for (int step = 0; step < 3; ++step) {
            session.click("step");
        }
        QVERIFY(session.stops());
        session.runFlatOut();
        session.window.simulation().setRunning(true);
        QVERIFY(session.reaches(120.0));

        editor::Experiment plain(editor::shippedScene("still"), 1.0);
        plain.runUntil(session.times.back());
        const std::vector<double>& expected = plain.recorder().recording().values;
        QCOMPARE(session.times, plain.times());
        QCOMPARE(session.values.size(), expected.size());
        QCOMPARE(std::memcmp(session.values.data(), expected.data(), expected.size() * sizeof(double)), 0);
    }

    static void keepsItsSceneWhenAFileIsDamaged()
    {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write("{ damaged");
        file.close();

        Session session;
        QString message;
        QTimer user;
        connect(&user, &QTimer::timeout, &user, [&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                message = box->text();
                QTest::keyClick(box, Qt::Key_Return);
            } else if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->selectFile(file.fileName());
                QTest::keyClicks(dialog->focusWidget(),
                                 dialog->selectedFiles().contains(file.fileName()) ? "" : file.fileName());
                QMetaObject::invokeMethod(dialog, "accept", Qt::QueuedConnection);
            }
        });
        user.start(50);
        QTest::keyClick(&session.window, Qt::Key_O, Qt::ControlModifier);
        QVERIFY2(message.startsWith(file.fileName()), qPrintable(message));
        QCOMPARE(session.text("title"), "<i>Tank</i>");
        QVERIFY(session.reaches(session.last.time + 1.0));
    }

    static void switchesViewsWithoutAnEditAndSetsTheColourRange()
    {
        Session session(editor::shippedScene("convection", {"world.particleSize=0.01"}), modelKinds());
        session.click("playOrPause");
        QVERIFY(session.stops());
        auto* viewport = session.window.findChild<Viewport*>();
        const auto action = [&](const char* name) { return session.window.findChild<QAction*>(name); };
        QVERIFY(action("view-temperature")->isChecked());
        const QImage before = viewport->picture().copy();
        QTest::keyClick(&session.window, Qt::Key_4, Qt::ControlModifier);
        QVERIFY(action("view-pressure")->isChecked());
        QVERIFY(viewport->picture() != before);
        editor::Workbench& bench = session.window.simulation().workbench();
        QCOMPARE(bench.history().count(), 0);

        QTimer::singleShot(0, [&] {
            auto* dialog = session.window.findChild<QDialog*>("colourRangeDialog");
            dialog->findChild<QSpinBox*>("coloursTo")->setValue(30);
            dialog->accept();
        });
        action("colourRange")->trigger();
        QCOMPARE(bench.scene().item("world").number("coloursTo"), 303.15);
        QVERIFY(action("view-temperature")->isChecked());
    }
};

QTEST_MAIN(TestWindow)
#include "test_window.moc"
