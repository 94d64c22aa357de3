#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "editor/messages.h"

#include <QCoreApplication>

namespace {

using namespace enthalpia;

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("Enthalpia");
    QCoreApplication::setApplicationVersion(ENTHALPIA_VERSION);
    const QCoreApplication application(argc, argv);
    try {
        const std::optional<int> exitCode = cli::execute(QCoreApplication::arguments().mid(1));
        return exitCode ? *exitCode : cli::execute({"--help"}).value_or(cli::exitFailure);
    } catch (const InputError& error) {
        cli::printMessage(editor::errorText(error));
        return cli::exitBadInput;
    } catch (const std::exception& error) {
        cli::printMessage(editor::errorText(error));
        return cli::exitFailure;
    }
}
