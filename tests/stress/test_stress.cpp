#include "editor/elab/elab.h"
#include "editor/messages.h"
#include "editor/salvage.h"
#include "tests/stress/pupil.h"
#include "tests/stress/seeds.h"

#include <QTest>

using namespace enthalpia;

namespace {

Scene someStart(test::Pupil& pupil, const ModelKind& model)
{
    static const std::vector<Scene> shipped = [] {
        std::vector<Scene> scenes;
        for (const QString& name : editor::shippedScenes()) {
            scenes.push_back(editor::shippedScene(name).scene);
        }
        return scenes;
    }();
    std::vector<Scene> starts{editor::newScene(model, {})};
    if (pupil.below(4) != 0) {
        std::ranges::copy_if(shipped, std::back_inserter(starts),
                             [&](const Scene& scene) { return scene.model == model.key; });
    }
    Scene scene = pupil.pick(starts);
    pupil.coarsen(scene);
    return scene;
}

bool hasStopped(const Model& model)
{
    return std::ranges::count(model.problems(), Problem::Severity::Error, &Problem::severity) > 0;
}

/// What is wrong with the model's present moment; empty if nothing is.
QString faultOf(const editor::Experiment& run)
{
    const std::vector<Channel>& channels = run.recorder().channels();
    std::vector<double> values(channels.size());
    run.model().read(values);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const bool isLedger = channels[i].item == "ledger" && channels[i].kind->key.ends_with("Error");
        const bool isTemperature = channels[i].kind->quantity == Quantity::Temperature;
        if (std::isinf(values[i]) || (isLedger && !std::islessequal(values[i], 1e-6)) ||
            (isTemperature && values[i] < 0.0)) {
            return QString("%1 is %2").arg(channels[i].name().c_str()).arg(values[i]);
        }
    }
    for (const Layer& layer : run.model().frame().layers) {
        const auto* liquid = std::get_if<LiquidLayer>(&layer.content);
        if (liquid && !std::ranges::all_of(liquid->y, [](float y) { return std::isfinite(y); })) {
            return "A particle is nowhere";
        }
        if (liquid && !std::ranges::all_of(liquid->pressure, [](float each) { return std::isfinite(each); })) {
            return "A particle has no pressure";
        }
    }
    return std::isfinite(run.model().time()) ? QString() : "The clock is broken";
}

/// The window refuses some edits, and then nothing has changed.
template <typename Work>
void ifAllowed(Scene& scene, Work work)
{
    try {
        Scene changed = scene;
        work(changed);
        scene = std::move(changed);
    } catch (const InputError&) {
        return;
    }
}

void abuse(int seed)
{
    // The lab has by far the most parts, and so gets every second turn.
    const ModelKind& model = seed % 2 == 0 ? modelKind("lab") : modelKinds()[seed / 2 % modelKinds().size()];
    test::Pupil pupil(model, seed);
    Scene scene = someStart(pupil, model);
    for (int edit = pupil.below(16); edit > 0; --edit) {
        ifAllowed(scene, [&](Scene& changed) { pupil.editOnce(changed); });
    }
    const std::unique_ptr<editor::Experiment> run = editor::salvage(scene, 1e9).experiment;
    scene = run->scene();
    for (int step = 0; step < 80 && !hasStopped(run->model()); ++step) {
        if (step % 10 == 0) {
            const QString fault = faultOf(*run);
            QVERIFY2(fault.isEmpty(),
                     qPrintable(QString("%1, step %2: %3").arg(model.key.c_str()).arg(step).arg(fault)));
            ifAllowed(scene, [&](Scene& changed) {
                pupil.editOnce(changed);
                run->change(changed);
            });
        }
        if (step % 25 == 24) {
            run->act(pupil.action(scene));
        }
        if (qEnvironmentVariableIsSet("ENTHALPIA_LAST_SCENE")) {
            editor::writeDocument(run->snapshot(), qEnvironmentVariable("ENTHALPIA_LAST_SCENE"));
        }
        run->recorder().step();
    }
    QCOMPARE(faultOf(*run), QString());
    // Whatever has happened, the work can be saved and opened again.
    const QByteArray saved = editor::toElab(run->snapshot());
    QCOMPARE(editor::createModel(editor::fromElab(saved))->time(), run->model().time());
}

} // namespace

class TestStress : public QObject {
    Q_OBJECT

private slots:
    /// ENTHALPIA_LAST_SCENE names a file for the moment before the last step.
    static void nothingBreaksAModel_data()
    {
        test::addSeeds(200);
        // It would overwrite the file that was asked for.
        if (!qEnvironmentVariableIsSet("ENTHALPIA_LAST_SCENE")) {
            QTest::newRow("a trace freezes under nitrogen") << 21226;
        }
    }

    static void nothingBreaksAModel()
    {
        QFETCH(int, seed);
        try {
            abuse(seed);
        } catch (const std::exception& error) {
            QFAIL(qPrintable(editor::errorText(error)));
        }
    }
};

QTEST_GUILESS_MAIN(TestStress)
#include "test_stress.moc"
