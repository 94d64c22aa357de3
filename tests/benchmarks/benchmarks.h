#pragma once

#include "editor/document.h"

#include <functional>
#include <string>
#include <vector>

namespace enthalpia::benchmarks {

/// A scene, run for a fixed lab time.
struct Benchmark {
    std::string name;
    std::function<editor::Document()> open;
    double duration = 0.0;    ///< s on the lab clock
    bool solverAlone = false; ///< Only its liquid moves, and the substeps are counted.
    std::string counter;      ///< Optional: a channel that counts the work done.
};

const std::vector<Benchmark>& all();

double cpuClock(); ///< s that this process has used

struct Timing {
    double setUpSeconds = 0.0; ///< CPU time to read the scene and build its model.
    double cpuSeconds = 0.0;   ///< Of all steps, on all threads together.
    double wallSeconds = 0.0;
    double simulatedSeconds = 0.0;
    int steps = 0;
    double particleSubsteps = 0.0;      ///< For `solverAlone`.
    double counted = 0.0;               ///< The reading of `Benchmark::counter` at the end.
    std::vector<Profile::Stage> stages; ///< `cpuSeconds`, shared out by the stages' wall times.
    std::vector<Problem> problems;      ///< The time means nothing if one is an error.
};

/// Nothing else may run in this process meanwhile, since its CPU time would count.
Timing measure(const Benchmark& benchmark);

} // namespace enthalpia::benchmarks
