#include "tests/benchmarks/benchmarks.h"

#include "editor/document.h"

#include <ctime>

namespace enthalpia::benchmarks {
namespace {

std::vector<Profile::Stage> sharedOut(std::vector<Profile::Stage> stages, double cpuSeconds, double wallSeconds)
{
    for (Profile::Stage& stage : stages) {
        stage.seconds *= cpuSeconds / wallSeconds;
    }
    return stages;
}

} // namespace

double cpuClock()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

const std::vector<Benchmark>& all()
{
    static const std::vector<Benchmark> benchmarks{
        {"dam-break-8k", "dam-break", {"world.particleSize=0.02"}, 3.0},
        {"dam-break-32k", "dam-break", {"world.particleSize=0.01"}, 3.0},
        {"dam-break-128k", "dam-break", {"world.particleSize=0.005"}, 3.0},
        {"still", "still", {}, 3600.0},
        {"fridge", "fridge", {}, 3600.0},
    };
    return benchmarks;
}

Timing measure(const Benchmark& benchmark)
{
    Timing timing;
    const double setUpStart = cpuClock();
    const editor::Document document =
        editor::shippedScene(QString::fromStdString(benchmark.scene), benchmark.assignments);
    const std::unique_ptr<Model> model = editor::createModel(document);
    timing.setUpSeconds = cpuClock() - setUpStart;

    const auto wallStart = std::chrono::steady_clock::now();
    const double cpuStart = cpuClock();
    while (withoutRoundingNoise(model->time()) < benchmark.duration) {
        model->step();
        ++timing.steps;
    }
    timing.cpuSeconds = cpuClock() - cpuStart;
    timing.wallSeconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - wallStart).count();
    timing.simulatedSeconds = model->time();
    timing.stages = sharedOut(model->profile().stages(), timing.cpuSeconds, timing.wallSeconds);
    timing.problems = model->problems();
    return timing;
}

} // namespace enthalpia::benchmarks
