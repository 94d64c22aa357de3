#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "editor/document.h"

#include <QCoreApplication>

namespace enthalpia::cli {
namespace {

int check(const Arguments& arguments)
{
    const QString file = arguments.onlyWord("FILE");
    const editor::Document document = editor::openDocument(file);
    const auto problems = editor::inFile(file, [&] { return editor::createModel(document)->problems(); });
    for (const Problem& problem : problems) {
        printLine(problemLine(file, problem));
    }
    if (problems.empty()) {
        printLine(QCoreApplication::translate("CommandLine", "%1: No problems found.").arg(file));
    }
    return hasError(problems) ? exitFailure : exitSuccess;
}

} // namespace

Command checkCommand()
{
    return {"check", "FILE", SIM_TEXT("CommandLine", "Reports errors and doubtful things in a scene."), {}, check};
}

} // namespace enthalpia::cli
