#include "tests/validation/trial.h"
#include "tests/validation/validation.h"

namespace enthalpia::validation {
namespace {

void everyLabSceneRuns(Report& report)
{
    const double visibleSeconds = report.quick() ? 1.5 : 6.0;
    for (const QString& name : editor::shippedScenes()) {
        const Scene scene = editor::shippedScene(name).scene;
        if (scene.model != "lab") {
            continue;
        }
        Trial trial(scene, scene.item("world").number("timeLapse") / 4.0);
        std::size_t problems = trial.model().problems().size();
        while (trial.model().visibleTime() < visibleSeconds) {
            trial.recorder().step();
        }
        problems = std::max(problems, trial.model().problems().size());
        report.atMost(name.toStdString() + ": ledger error",
                      std::max({trial.ledgerError(), trial["ledger.energyError"], trial["ledger.massError"]}), 1e-6);
        report.atMost(name.toStdString() + ": problems", static_cast<double>(problems), 0.0);
    }
}

const Registration everyScene({"lab-scenes", "Conservation of mass and energy", everyLabSceneRuns});

} // namespace
} // namespace enthalpia::validation
