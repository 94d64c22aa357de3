#pragma once

#include "tests/lab/lab_testing.h"

namespace enthalpia::validation {

inline void takeSteps(editor::Experiment& run, int steps)
{
    for (int i = 0; i < steps; ++i) {
        run.recorder().step();
    }
}

inline State stateOf(const editor::Experiment& run)
{
    return run.snapshot().moment.value_or(editor::Moment{}).state;
}

inline Item actionAt(const editor::Experiment& run, std::string_view key, Vec2 place, Values values = {})
{
    values["position"] = place;
    const std::vector<ItemKind>& actions = modelKind(run.scene().model).registry.actions;
    return {.kind = &*std::ranges::find(actions, key, &ItemKind::key), .values = std::move(values)};
}

/// Whether a run that is saved now and restored goes on as this one does.
inline bool continuesAlike(editor::Experiment& run, int steps)
{
    editor::Experiment restored(run.snapshot(), run.recorder().recording().interval);
    takeSteps(run, steps);
    takeSteps(restored, steps);
    return stateOf(run) == stateOf(restored);
}

} // namespace enthalpia::validation
