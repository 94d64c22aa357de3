#include "app/cli/runner.h"

#include "app/cli/console.h"

namespace enthalpia::cli {

editor::Experiment prepare(const RunOrder& order, const std::vector<Edit>& edits)
{
    Scene edited = order.document.scene;
    for (const Edit& edit : edits) {
        edited.apply(edit);
    }
    return editor::inFile(order.file, [&] {
        editor::Experiment experiment(order.document.moment ? order.document : editor::Document{edited},
                                      order.interval);
        experiment.change(edited);
        return experiment;
    });
}

void advance(editor::Experiment& experiment, double duration, const std::function<void(double)>& reached)
{
    constexpr int stepsBetweenChecks = 32;
    const double start = experiment.time();
    const double end = withoutRoundingNoise(start + duration);
    while (!hasError(experiment.model().problems())) {
        for (int i = 0; i < stepsBetweenChecks; ++i) {
            if (!experiment.recorder().stepTowards(end)) {
                return;
            }
            reached(experiment.time() - start);
        }
    }
}

} // namespace enthalpia::cli
