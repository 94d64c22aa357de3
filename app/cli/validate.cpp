#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "editor/csv.h"
#include "editor/messages.h"
#include "simcore/numerics/threads.h"
#include "tests/validation/validation.h"

#include <QCoreApplication>

#include <atomic>
#include <future>
#include <thread>

namespace enthalpia::cli {
namespace {

using validation::Case;
using validation::Check;

struct Outcome {
    std::vector<Check> checks;
    QString failure; ///< Why the case did not run to its end.

    bool passed() const { return failure.isEmpty() && std::ranges::all_of(checks, &Check::passed); }
};

Outcome runCase(const Case& chosen, bool quick)
{
    validation::Report report(quick);
    try {
        chosen.run(report);
    } catch (const std::exception& error) {
        return {report.checks(),
                QCoreApplication::translate("CommandLine", "The case broke off: %1").arg(editor::errorText(error))};
    }
    if (report.checks().empty()) {
        return {{}, QCoreApplication::translate("CommandLine", "The case checked nothing.")};
    }
    return {report.checks(), {}};
}

/// `--quick` leaves out the long cases, unless they are asked for by their full name.
std::vector<const Case*> chosenCases(const Arguments& arguments)
{
    std::vector<std::string> names;
    std::ranges::transform(validation::cases(), std::back_inserter(names), &Case::name);
    std::vector<const Case*> chosen;
    for (const std::size_t index : selectByName(names, arguments.words())) {
        const Case& each = validation::cases()[index];
        if (each.inQuick || !arguments.has("quick") || arguments.words().contains(QString::fromStdString(each.name))) {
            chosen.push_back(&each);
        }
    }
    return chosen;
}

QString figure(double value)
{
    constexpr int digits = 5;
    return std::isfinite(value) ? QString(editor::plainNumber(value, digits)) : QString::number(value);
}

QString allowedRange(const Check& check)
{
    if (std::isinf(check.low)) {
        return "≤ " + figure(check.high);
    }
    return std::isinf(check.high) ? "≥ " + figure(check.low) : figure(check.low) + " … " + figure(check.high);
}

void printRow(const QString& verdict, const QString& measured, const QString& allowed, const QString& unit,
              const QString& what)
{
    printLine("  " + verdict.leftJustified(8) + ' ' + measured.rightJustified(11) + "  " + allowed.leftJustified(22) +
              ' ' + unit.leftJustified(8) + ' ' + what);
}

void printOutcome(const Case& chosen, const Outcome& outcome)
{
    const QString pass = QCoreApplication::translate("CommandLine", "ok");
    const QString miss = QCoreApplication::translate("CommandLine", "MISS");
    printLine(QString::fromStdString('\n' + chosen.name + ": " + chosen.source));
    for (const Check& check : outcome.checks) {
        printRow(check.passed() ? pass : miss, figure(check.measured), allowedRange(check),
                 QString::fromStdString(check.unit), QString::fromStdString(check.what));
    }
    if (!outcome.failure.isEmpty()) {
        printRow(miss, {}, {}, {}, outcome.failure);
    }
}

int validate(const Arguments& arguments)
{
    const std::vector<const Case*> chosen = chosenCases(arguments);
    const bool quick = arguments.has("quick");
    const std::size_t cores = arguments.threads().value_or(threadCount());

    // Whole cases side by side use the cores better than the threads within one step do.
    setThreadCount(chosen.size() > 1 ? 1 : static_cast<int>(cores));
    std::vector<std::promise<Outcome>> promises(chosen.size());
    std::vector<std::future<Outcome>> outcomes;
    std::ranges::transform(promises, std::back_inserter(outcomes), &std::promise<Outcome>::get_future);
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> workers(cores);
    for (std::jthread& worker : workers) {
        worker = std::jthread([&] {
            for (std::size_t i = next++; i < chosen.size(); i = next++) {
                promises[i].set_value(runCase(*chosen[i], quick));
            }
        });
    }

    printRow(QCoreApplication::translate("CommandLine", "Result"),
             QCoreApplication::translate("CommandLine", "Measured"),
             QCoreApplication::translate("CommandLine", "Allowed"), QCoreApplication::translate("CommandLine", "Unit"),
             QCoreApplication::translate("CommandLine", "Check"));
    QStringList missed;
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        const Outcome outcome = outcomes[i].get();
        printOutcome(*chosen[i], outcome);
        if (!outcome.passed()) {
            missed.append(QString::fromStdString(chosen[i]->name));
        }
    }
    printLine();
    printLine(QCoreApplication::translate("CommandLine", "Cases passed: %1 of %2.")
                  .arg(chosen.size() - missed.size())
                  .arg(chosen.size()));
    if (!missed.isEmpty()) {
        printLine(QCoreApplication::translate("CommandLine", "Missed: %1.").arg(missed.join(", ")));
    }
    return missed.isEmpty() ? exitSuccess : exitFailure;
}

} // namespace

Command validateCommand()
{
    return {
        "validate",
        "[--quick] [NAME]...",
        SIM_TEXT("CommandLine", "Compares the physics with published values."),
        {
            {"quick", {}, SIM_TEXT("CommandLine", "Try fewer values, at the same tolerances.")},
            Arguments::threadsOption(SIM_TEXT("CommandLine", "Use at most N threads. No result depends on it.")),
        },
        validate,
    };
}

} // namespace enthalpia::cli
