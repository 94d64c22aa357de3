#pragma once

#include "editor/experiment.h"

#include <functional>

namespace enthalpia::cli {

/// How a document is to be run.
struct RunOrder {
    QString file;
    editor::Document document;
    double duration = 0.0;
    double interval = 1.0;
};

/// A fresh scene takes the edits before it is built, and a saved run once it is restored. Throws InputError.
editor::Experiment prepare(const RunOrder& order, const std::vector<Edit>& edits);

/// Runs for `duration`, or until the model reports an error. `reached` is told the seconds done so far.
void advance(editor::Experiment& experiment, double duration, const std::function<void(double)>& reached);

} // namespace enthalpia::cli
