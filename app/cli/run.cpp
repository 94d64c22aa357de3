#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/progress.h"
#include "app/cli/sweep.h"
#include "editor/lessons/lesson.h"
#include "simcore/hiding/secrets.h"
#include "simcore/numerics/threads.h"

#include <QCoreApplication>

namespace enthalpia::cli {
namespace {

constexpr double longestDays = 365.0;
constexpr double longestRun = longestDays * 86400.0;

/// A second, unless the run is too short to have a row then, or too long to hold them all.
double defaultInterval(double duration, double freeRows)
{
    constexpr double shortest = 1e-12;
    const bool brief = duration >= shortest && duration < 1.0;
    double interval = brief ? std::pow(10.0, std::floor(std::log10(duration)) - 1.0) : 1.0;
    while (duration / interval > freeRows) {
        interval *= 10.0;
    }
    return interval;
}

double intervalFrom(const Arguments& arguments, const RunOrder& order, bool needRows, std::size_t runs)
{
    const editor::Document& document = order.document;
    const double duration = order.duration;
    std::optional<double> interval = arguments.quantity("every", Quantity::Time);
    if (interval && *interval <= 0.0) {
        throw optionError("every", SIM_TEXT("CommandLine", "The time between rows must be more than 0 s."));
    }
    if (!interval && !needRows) {
        return longestRun;
    }
    const std::size_t mostRows = Recorder::mostValues / (channelsOf(document.scene).size() + 1) / runs;
    const std::size_t earlierRows = document.moment ? document.moment->recording.times.size() : 1;
    if (!interval) {
        interval = document.moment ? document.moment->recording.interval
                                   : defaultInterval(duration, std::max(mostRows - 2.0, 1.0));
    }
    if (const double rows = earlierRows + std::ceil(duration / *interval); rows > mostRows) {
        throw optionError("every",
                          SIM_TEXT("CommandLine", "A row every %1 s makes %2 rows, but this scene can record %3 at "
                                                  "most. Choose a longer time between rows."),
                          {*interval, rows, static_cast<double>(mostRows)});
    }
    return *interval;
}

/// A lesson is run as a pupil's copy.
editor::Document documentFrom(const Arguments& arguments, const QString& file)
{
    editor::Document document = editor::openDocument(file);
    if (!arguments.has("step")) {
        return document.lesson && !document.work ? editor::atStep(document, 0) : document;
    }
    if (!document.lesson || document.work) {
        throw optionError("step", SIM_TEXT("CommandLine", "This is for a lesson without anybody's work."));
    }
    const std::size_t step = arguments.value("step").toUInt();
    if (step < 1 || step > document.lesson->steps.size()) {
        throw optionError("step", SIM_TEXT("CommandLine", "The lesson has the steps 1 to %1."),
                          {static_cast<double>(document.lesson->steps.size())});
    }
    return editor::atStep(document, step - 1);
}

void checkSecretsStay(const Scene& scene, const std::vector<Edit>& edits)
{
    for (const Edit& edit : edits) {
        if (scene.item(edit.item).kind->key == hiding::hiddenKey) {
            throw optionError("set", SIM_TEXT("CommandLine", "What a lesson hides cannot be changed here."));
        }
    }
}

int run(const Arguments& arguments)
{
    const QString file = arguments.onlyWord("FILE");
    RunOrder order{file, documentFrom(arguments, file), durationFrom(arguments)};
    const Outputs outputs(arguments, file);
    const Settings settings(order.document.scene, arguments.values("set"));
    checkSecretsStay(order.document.scene, settings.editsOf(0));
    order.interval = intervalFrom(arguments, order, outputs.needRows(), settings.runCount());
    setThreadCount(arguments.threads().value_or(0));
    if (settings.runCount() > 1) {
        for (const QString option : {"png", "svg", "save"}) {
            if (arguments.has(option)) {
                throw optionError(option, SIM_TEXT("CommandLine", "This is for a single run, not for a sweep."));
            }
        }
        return runSweep(order, settings, outputs);
    }

    editor::Experiment experiment = prepare(order, settings.editsOf(0));
    outputs.checkAgainst(experiment);
    {
        Progress progress;
        advance(experiment, order.duration, [&](double seconds) { progress.show(seconds, order.duration); });
    }

    const std::vector<Problem> problems = experiment.model().problems();
    for (const Problem& problem : problems) {
        printMessage(problemLine(file, problem));
    }
    const bool failed = hasError(problems);
    if (failed) {
        printMessage(QCoreApplication::translate("CommandLine", "The run stopped at %L1 s and cannot be saved.")
                         .arg(experiment.time()));
    }
    return outputs.write(experiment, order.document, failed) && !failed ? exitSuccess : exitFailure;
}

} // namespace

double durationFrom(const Arguments& arguments)
{
    const auto duration = arguments.quantity("duration", Quantity::Time);
    if (!duration) {
        throw optionError("duration", SIM_TEXT("CommandLine", "Say how long to run, as in --duration 20min."));
    }
    if (*duration < 0.0 || *duration > longestRun) {
        throw optionError("duration", SIM_TEXT("CommandLine", "A run lasts from 0 s to %1 days."), {longestDays});
    }
    return *duration;
}

Command runCommand()
{
    return {
        "run",
        "FILE --duration T [OPTION]...",
        SIM_TEXT("CommandLine", "Runs a scene without a display, or continues a saved run."),
        {
            {"duration", "T", SIM_TEXT("CommandLine", "Lab time to run for: 90, 90s, 20min, 4h.")},
            {"every", "T", SIM_TEXT("CommandLine", "Lab time between rows; 1 s unless given.")},
            {"set", "ID.KEY=VALUE",
             SIM_TEXT("CommandLine", "Change a property first, as in burner.power=2kW. Several values, as in 1kW,2kW "
                                     "or 500:250:1500, make a sweep."),
             true},
            {"step", "N", SIM_TEXT("CommandLine", "Run that step of a lesson, as a pupil finds it.")},
            {"csv", "PATH", SIM_TEXT("CommandLine", "Write all readings; \"-\" is standard output.")},
            {"csv-style", "en|de", SIM_TEXT("CommandLine", "\"de\" writes semicolons and decimal commas.")},
            {"png", "PATH", SIM_TEXT("CommandLine", "Draw the last moment.")},
            {"svg", "PATH", SIM_TEXT("CommandLine", "Write the liquid's surfaces at the last moment, as outlines.")},
            {"view", "NAME",
             SIM_TEXT("CommandLine",
                      "What the colours show in the picture: materials, temperature, strength, pressure, speed or "
                      "particles; in a wind tunnel smoke, vorticity, pressure, speed or streamlines.")},
            {"save", "PATH", SIM_TEXT("CommandLine", "Write the scene with its state, to continue it later.")},
            Arguments::threadsOption(SIM_TEXT("CommandLine", "Use at most N threads. No result depends on it.")),
        },
        run,
    };
}

} // namespace enthalpia::cli
