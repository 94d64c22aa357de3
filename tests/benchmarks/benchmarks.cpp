#include "tests/benchmarks/benchmarks.h"

#include "simcore/lab/world.h"
#include "tests/benchmarks/large_scenes.h"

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

/// Calls `step` until `time` has reached the duration.
template <typename Step, typename Time>
void timeSteps(double duration, Step step, Time time, const Profile& profile, Timing& timing)
{
    const auto wallStart = std::chrono::steady_clock::now();
    const double cpuStart = cpuClock();
    const double start = time();
    while (withoutRoundingNoise(time() - start) < duration) {
        step();
        ++timing.steps;
    }
    timing.cpuSeconds = cpuClock() - cpuStart;
    timing.wallSeconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - wallStart).count();
    timing.simulatedSeconds = time() - start;
    timing.stages = sharedOut(profile.stages(), timing.cpuSeconds, timing.wallSeconds);
}

void timeSolver(const Scene& scene, double duration, Timing& timing)
{
    lab::World world(scene);
    world.liquid.lendParticles([&](lab::Particles& particles, lab::LiquidSolver& solver) {
        Profile profile;
        const auto step = [&] {
            solver.step(particles, lab::visibleStep, profile);
            timing.particleSubsteps += static_cast<double>(particles.count()) * solver.substeps();
        };
        timeSteps(duration, step, [&] { return timing.steps * lab::visibleStep; }, profile, timing);
    });
}

std::function<editor::Document()> shipped(const char* name, std::vector<std::string> assignments = {})
{
    return [name, changes = std::move(assignments)] { return editor::shippedScene(name, changes); };
}

template <typename... Sizes>
std::function<editor::Document()> built(Scene (*build)(Sizes...), Sizes... sizes)
{
    return [=] { return editor::Document{.scene = build(sizes...)}; };
}

} // namespace

double cpuClock()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

const std::vector<Benchmark>& all()
{
    static const std::vector<Benchmark> benchmarks{
        {"dam-break-8k", shipped("dam-break", {"world.particleSize=0.02"}), 3.0},
        {"dam-break-32k", shipped("dam-break", {"world.particleSize=0.01"}), 3.0},
        {"dam-break-128k", shipped("dam-break", {"world.particleSize=0.005"}), 3.0},
        {"dam-break-1m", shipped("dam-break", {"world.particleSize=0.001785"}), 3.0},
        {"warm-8k", shipped("dam-break", {"column.temperature=40"}), 3.0},
        {"pic-8k", shipped("dam-break", {"world.particleSize=0.02", "world.liquidSolver=pic"}), 3.0},
        {"flip-8k", shipped("dam-break", {"world.particleSize=0.02", "world.liquidSolver=flip"}), 3.0},
        {"air-8k", shipped("dam-break", {"world.particleSize=0.02", "world.air=true"}), 3.0},
        {"wave-tank", shipped("wave-tank"), 3.0},
        {"relaxation-8k", shipped("dam-break", {"world.particleSize=0.02", "world.liquidSolver=relaxation"}), 3.0,
         true},
        {"cylinder-lattice-boltzmann", shipped("cylinder", {"world.solver=lattice-boltzmann"}), 2.0},
        {"cylinder-circulation", shipped("cylinder", {"world.solver=circulation"}), 2.0},
        {"vortex-pair", shipped("vortex-pair"), 5.0},
        {"dfsph-8k", shipped("dam-break", {"world.particleSize=0.02", "world.liquidSolver=dfsph"}), 3.0},
        {"mpm-8k", shipped("dam-break", {"world.particleSize=0.02", "world.liquidSolver=mpm"}), 3.0},
        {"mpm-sand", shipped("sand-and-water"), 10.0},
        {"still", shipped("still"), 3600.0},
        {"fridge", shipped("fridge"), 3600.0},
        {"gas-1m", shipped("two-chambers", {"gas.count=1000000"}), 1.8e-3},
        {"gas-discs-dilute", shipped("amontons", {"gas.count=20000"}), 4e-3, false, "gas.collisionCount"},
        {"gas-discs-dense", shipped("amontons", {"gas.count=20000", "gas.diameter=0.35mm"}), 4e-4, false,
         "gas.collisionCount"},
        {"cavity-mac", shipped("cavity"), 20.0},
        {"cylinder-mac", shipped("cylinder"), 4.0},
        {"cylinder-mac-fine", shipped("cylinder", {"world.cells=246"}), 0.2},
        {"tank-resting-20k", built(tankScene, 2e4, 20.0), 3600.0},
        {"tank-resting-200k", built(tankScene, 2e5, 20.0), 3600.0},
        {"tank-cooling-20k", built(tankScene, 2e4, 60.0), 120.0},
        {"tank-cooling-200k", built(tankScene, 2e5, 60.0), 120.0},
        {"pipe-10m", built(pipeScene, 10.0), 3600.0},
        {"pipe-100m", built(pipeScene, 100.0), 3600.0},
        {"walls-200", built(pegScene, 200), 2.0},
        {"walls-2000", built(pegScene, 2000), 2.0},
        {"small-bench", built(smallBenchScene), 600.0},
        {"room-still-30k", built(roomScene, 3e4, false), 3600.0},
        {"room-heated-3k", built(roomScene, 3e3, true), 300.0},
        {"room-heated-30k", built(roomScene, 3e4, true), 300.0},
    };
    return benchmarks;
}

Timing measure(const Benchmark& benchmark)
{
    Timing timing;
    const double setUpStart = cpuClock();
    const editor::Document document = benchmark.open();
    const std::unique_ptr<Model> model = editor::createModel(document);
    timing.setUpSeconds = cpuClock() - setUpStart;

    if (benchmark.solverAlone) {
        timeSolver(document.scene, benchmark.duration, timing);
    } else {
        timeSteps(benchmark.duration, [&] { model->step(); }, [&] { return model->time(); }, model->profile(), timing);
    }
    timing.problems = model->problems();
    if (!benchmark.counter.empty()) {
        timing.counted = Recorder(document.scene, *model, benchmark.duration).value(benchmark.counter);
    }
    return timing;
}

} // namespace enthalpia::benchmarks
