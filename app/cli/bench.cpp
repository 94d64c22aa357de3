#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "simcore/numerics/threads.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/editing.h"
#include "tests/benchmarks/lattice.h"

#include <QCoreApplication>

#include <array>

namespace enthalpia::cli {
namespace {

using benchmarks::Benchmark;
using benchmarks::Timing;

QString fixed(double value, int decimals)
{
    return QString::number(value, 'f', decimals);
}

void printTiming(const Benchmark& benchmark, const Timing& timing)
{
    printLine(QCoreApplication::translate("CommandLine", "%1: %2 CPU s for %3 s, or %4 CPU s per simulated s")
                  .arg(QString::fromStdString(benchmark.name), fixed(timing.cpuSeconds, 3),
                       QString::number(benchmark.duration),
                       QString::number(timing.cpuSeconds / timing.simulatedSeconds, 'g', 3)));
    printLine("  " +
              QCoreApplication::translate("CommandLine", "steps: %1, threads: %2, wall time: %3 s, set-up: %4 CPU s")
                  .arg(QString::number(timing.steps), QString::number(threadCount()), fixed(timing.wallSeconds, 3),
                       fixed(timing.setUpSeconds, 3)));
    if (timing.particleSubsteps > 0.0) {
        printLine("  " + QCoreApplication::translate("CommandLine", "%1 ns per particle and substep")
                             .arg(fixed(1e9 * timing.cpuSeconds / timing.particleSubsteps, 1)));
    }
    printLine("  " + QCoreApplication::translate("CommandLine", "%1 steps per CPU s")
                         .arg(fixed(timing.steps / timing.cpuSeconds, 0)));
    if (!benchmark.counter.empty()) {
        printLine("  " +
                  QCoreApplication::translate("CommandLine", "%1: %2 per CPU s")
                      .arg(QString::fromStdString(benchmark.counter), fixed(timing.counted / timing.cpuSeconds, 0)));
    }
    for (const Profile::Stage& stage : timing.stages) {
        printLine(QStringLiteral("  %1 %2 s %3 %")
                      .arg(QString::fromUtf8(stage.name).leftJustified(24), fixed(stage.seconds, 3).rightJustified(8),
                           fixed(100.0 * stage.seconds / timing.cpuSeconds, 1).rightJustified(6)));
    }
}

void printEditing(const std::string& name, int items)
{
    printLine(QCoreApplication::translate("CommandLine", "%1: CPU time of the editor's commands with %2 items")
                  .arg(QString::fromStdString(name), QString::number(items)));
    for (const Profile::Stage& stage : benchmarks::measureEditing(items)) {
        printLine(QStringLiteral("  %1 %2 s")
                      .arg(QString::fromUtf8(stage.name).leftJustified(24), fixed(stage.seconds, 4).rightJustified(8)));
    }
}

void printLattice(const std::string& name)
{
    const benchmarks::LatticeRates rates = benchmarks::measureLattice(2048, 1024);
    constexpr double gigabytes = 1e-9 * benchmarks::LatticeRates::bytesPerCell;
    printLine(QCoreApplication::translate(
                  "CommandLine", "%1: %2 million cells per CPU s, or %3 GB/s, which is %4 % of a plain copy's %5 GB/s")
                  .arg(QString::fromStdString(name), fixed(1e-6 * rates.solver, 0), fixed(gigabytes * rates.solver, 1),
                       fixed(100.0 * rates.solver / rates.copy, 0), fixed(gigabytes * rates.copy, 1)));
}

int report(const Benchmark& benchmark)
{
    const Timing timing = benchmarks::measure(benchmark);
    printTiming(benchmark, timing);
    for (const Problem& problem : timing.problems) {
        printMessage(problemLine(QString::fromStdString(benchmark.name), problem));
    }
    return hasError(timing.problems) ? exitFailure : exitSuccess;
}

int benchFile(const Arguments& arguments)
{
    const QString file = arguments.onlyWord("FILE");
    const double duration = durationFrom(arguments);
    if (duration == 0.0) {
        throw optionError("duration", SIM_TEXT("CommandLine", "Say how long to run, as in --duration 20min."));
    }
    return report({file.toStdString(), [&] { return editor::openDocument(file); }, duration});
}

int bench(const Arguments& arguments)
{
    setThreadCount(arguments.threads().value_or(1));
    if (arguments.has("duration")) {
        return benchFile(arguments);
    }
    std::vector<std::string> names;
    std::ranges::transform(benchmarks::all(), std::back_inserter(names), &Benchmark::name);
    constexpr std::array editedItems{500, 5000};
    for (const int items : editedItems) {
        names.push_back("editing-" + std::to_string(items));
    }
    names.emplace_back("lattice-bandwidth");

    int exitCode = exitSuccess;
    for (const std::size_t index : selectByName(names, arguments.words())) {
        if (index + 1 == names.size()) {
            printLattice(names[index]);
        } else if (index >= benchmarks::all().size()) {
            printEditing(names[index], editedItems.at(index - benchmarks::all().size()));
        } else {
            exitCode = std::max(exitCode, report(benchmarks::all()[index]));
        }
    }
    return exitCode;
}

} // namespace

Command benchCommand()
{
    return {
        "bench",
        "[NAME]... | FILE --duration T",
        SIM_TEXT("CommandLine", "Times the benchmark scenes or a file, per stage."),
        {{"duration", "T", SIM_TEXT("CommandLine", "Lab time to run for: 90, 90s, 20min, 4h.")},
         Arguments::threadsOption(SIM_TEXT("CommandLine", "Use N threads instead of one."))},
        bench,
    };
}

} // namespace enthalpia::cli
