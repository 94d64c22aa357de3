#include "app/cli/sweep.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/progress.h"
#include "simcore/numerics/threads.h"

#include <QCoreApplication>

#include <atomic>
#include <future>

namespace enthalpia::cli {
namespace {

struct SweptRun {
    std::atomic<double> reached = 0.0;
    QByteArray rows;
    QStringList messages;
    bool failed = false;
};

std::vector<editor::CsvSetting> columnsOf(const Scene& scene, const std::vector<Edit>& swept)
{
    std::vector<editor::CsvSetting> columns;
    columns.reserve(swept.size());
    for (const Edit& edit : swept) {
        columns.push_back({edit.item + '.' + edit.key, scene.item(edit.item).property(edit.key).quantity, edit.value});
    }
    return columns;
}

void carryOut(const RunOrder& order, const Settings& settings, const Outputs& outputs, std::size_t index, SweptRun& run)
{
    editor::Experiment experiment = prepare(order, settings.editsOf(index));
    advance(experiment, order.duration, [&](double seconds) { run.reached = seconds; });
    run.reached = order.duration;

    const Recorder& recorder = experiment.recorder();
    const std::vector<editor::CsvSetting> columns = columnsOf(experiment.scene(), settings.sweptOf(index));
    if (outputs.needRows()) {
        for (std::size_t i = 0; i < recorder.times().size(); ++i) {
            run.rows += csvRow(recorder.channels(), recorder.times()[i], recorder.row(i), outputs.style(), columns);
        }
    } else {
        run.rows = csvRow(recorder.channels(), recorder.time(), recorder.current(), outputs.style(), columns);
    }
    const std::vector<Problem> problems = experiment.model().problems();
    run.failed = hasError(problems);
    const QString name = QCoreApplication::translate("CommandLine", "Run %1").arg(index + 1);
    for (const Problem& problem : problems) {
        run.messages << problemLine(name, problem);
    }
}

} // namespace

int runSweep(const RunOrder& order, const Settings& settings, const Outputs& outputs)
{
    for (std::size_t index = 0; index < settings.runCount(); ++index) {
        prepare(order, settings.editsOf(index));
    }
    // Whole runs side by side use the cores better than the threads within one do.
    const int threads = std::min(threadCount(), static_cast<int>(settings.runCount()));
    setThreadCount(1);
    std::vector<SweptRun> runs(settings.runCount());
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers(threads);
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (std::size_t index = next++; index < runs.size(); index = next++) {
                carryOut(order, settings, outputs, index, runs[index]);
            }
        });
    }
    {
        Progress progress;
        for (std::future<void>& worker : workers) {
            while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
                double done = 0.0;
                for (const SweptRun& run : runs) {
                    done += run.reached;
                }
                progress.show(done, order.duration * static_cast<double>(runs.size()));
            }
            worker.get();
        }
    }

    const Scene& scene = order.document.scene;
    QByteArray table = csvHeader(channelsOf(scene), outputs.style(), columnsOf(scene, settings.sweptOf(0)));
    for (const SweptRun& run : runs) {
        table += run.rows;
        std::ranges::for_each(run.messages, printMessage);
    }
    return outputs.writeTable(table) && std::ranges::none_of(runs, &SweptRun::failed) ? exitSuccess : exitFailure;
}

} // namespace enthalpia::cli
