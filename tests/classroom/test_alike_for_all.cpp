// Every pupil gets the same: on a slow or a fast computer, after a break, and without telling colours apart.

#include "app/render/image.h"
#include "app/window/simulation.h"
#include "editor/elab/elab.h"
#include "tests/validation/trial.h"
#include "tests/validation/validation.h"

#include <QTest>
#include <QTimer>

#include <cstring>

using namespace enthalpia;

namespace {

/// A simulation whose frames are shown at that rate, and the rows that its charts would get.
struct Screen {
    app::Simulation simulation;
    QTimer refresh;
    app::Update last;
    std::vector<double> values;

    Screen(editor::Document document, int framesPerSecond)
    {
        QObject::connect(&simulation, &app::Simulation::updated, &refresh, [this](const app::Update& update) {
            last = update;
            values.resize(update.fromStart ? 0 : values.size());
            values.insert(values.end(), update.values.begin(), update.values.end());
        });
        QObject::connect(&refresh, &QTimer::timeout, &simulation, &app::Simulation::frameShown);
        refresh.start(1000 / framesPerSecond);
        simulation.open(std::move(document), false);
    }

    bool reaches(double time) const
    {
        return QTest::qWaitFor([&] { return last.time >= time && !last.running; }, 60'000);
    }

    bool runsTo(double time, double speed)
    {
        simulation.setSpeed(speed);
        simulation.runUntil(app::Goal{.value = time});
        return reaches(time);
    }

    bool stepsTo(double time)
    {
        for (bool moved = true; moved && last.time < time;) {
            simulation.step();
            moved = reaches(std::nextafter(last.time, time));
        }
        return last.time >= time;
    }
};

/// Bit for bit, and with missing readings equal to each other.
bool agreesWithoutAWindow(const Screen& screen, const char* scene, double time)
{
    editor::Experiment plain(editor::shippedScene(scene), 1.0);
    plain.runUntil(time);
    const std::vector<double>& expected = plain.recorder().recording().values;
    return screen.values.size() >= expected.size() &&
           std::memcmp(screen.values.data(), expected.data(), expected.size() * sizeof(double)) == 0;
}

/// By how many levels of grey a material's brightest and darkest spot differ, in a stripe across a jar's layer.
int textureAt(const QImage& image, int y)
{
    int darkest = 255;
    int brightest = 0;
    for (int row = y - 8; row < y + 8; ++row) {
        for (int x = image.width() / 2 - 30; x < image.width() / 2 + 30; ++x) {
            darkest = std::min(darkest, qGray(image.pixel(x, row)));
            brightest = std::max(brightest, qGray(image.pixel(x, row)));
        }
    }
    return brightest - darkest;
}

} // namespace

class TestAlikeForAll : public QObject {
    Q_OBJECT

private slots:
    static void theFrameRateChangesNoNumber()
    {
        for (const char* scene : {"still", "fridge"}) {
            for (const int rate : {10, 144}) {
                Screen screen(editor::shippedScene(scene), rate);
                QVERIFY(screen.runsTo(30.0, 4.0));
                QVERIFY2(agreesWithoutAWindow(screen, scene, 30.0), scene);
            }
            Screen stepped(editor::shippedScene(scene), 144);
            QVERIFY(stepped.stepsTo(3.0));
            QVERIFY2(agreesWithoutAWindow(stepped, scene, 3.0), scene);
        }
    }

    static void aRunSavedWithTheCompressorOnFillsTheChartsAlike()
    {
        Screen before(editor::shippedScene("fridge"), 60);
        QVERIFY(before.runsTo(60.0, INFINITY));
        const editor::Document saved = editor::fromElab(editor::toElab(before.simulation.snapshot()));
        QCOMPARE(editor::Experiment(saved, 1.0).value("compressor.running"), 1.0);
        Screen after(saved, 60);
        QVERIFY(after.runsTo(120.0, INFINITY));
        QVERIFY(agreesWithoutAWindow(after, "fridge", 120.0));
    }

    static void oilAndIceDifferFromWaterByTheirPattern()
    {
        const auto textureOf = [](const char* fluid, double celsius) {
            Scene scene = validation::emptyLab({{"width", 0.3}, {"height", 0.3}, {"particleSize", 0.01}});
            validation::addItem(scene, "block", "column",
                                {{"position", Vec2{}},
                                 {"width", 0.3},
                                 {"height", 0.25},
                                 {"fluid", std::string(fluid)},
                                 {"temperature", celsius}});
            return textureAt(app::renderImage(validation::Trial(scene).model().frame(), {600, 600}), 350);
        };
        const int water = textureOf("water", 20.0);
        QCOMPARE_GT(textureOf("oil", 20.0), water + 10);
        QCOMPARE_GT(textureOf("water", -10.0), water + 10);
    }

    /// A case is named after its scene, with or without a prefix, or is listed here.
    static void everySceneHasACaseThatChecksItsText()
    {
        const std::map<std::string, std::string> named{{"adiabatic-compression", "gas-adiabatic"},
                                                       {"barometric-column", "gas-barometric"},
                                                       {"brownian-motion", "gas-brownian"}};
        for (const QString& file : editor::shippedScenes()) {
            const std::string scene = file.toStdString();
            const std::string wanted = named.contains(scene) ? named.at(scene) : scene;
            const auto checksIt = [&](const validation::Case& each) {
                return each.name == wanted || each.name.ends_with('-' + wanted);
            };
            QVERIFY2(std::ranges::any_of(validation::cases(), checksIt), scene.c_str());
        }
    }
};

QTEST_MAIN(TestAlikeForAll)
#include "test_alike_for_all.moc"
