#pragma once

#include "editor/experiment.h"

namespace enthalpia::editor {

/// As much of a scene as its model can build, so that one faulty part does not take the picture of the others away.
struct Salvage {
    std::unique_ptr<Experiment> experiment; ///< At its start; never null.
    std::vector<Problem> errors;            ///< Why something is left out.
};

Salvage salvage(Scene scene, double interval, std::span<const ModelKind> models = modelKinds());

} // namespace enthalpia::editor
