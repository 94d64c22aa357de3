#include "app/cli/progress.h"

#include <QCoreApplication>

#include <cstdio>
#include <unistd.h>

namespace enthalpia::cli {

Progress::Progress() : m_onTerminal(isatty(STDERR_FILENO) != 0)
{
    m_sinceShown.start();
}

Progress::~Progress()
{
    if (m_length > 0) {
        replaceLine({});
    }
}

void Progress::show(double time, double end)
{
    constexpr int pause = 200; // ms
    if (m_onTerminal && m_sinceShown.hasExpired(pause)) {
        m_sinceShown.restart();
        replaceLine(QCoreApplication::translate("CommandLine", "%L1 s of %L2 s").arg(time, 0, 'f', 1).arg(end));
    }
}

void Progress::replaceLine(const QString& line)
{
    std::fputs(QString(line.leftJustified(m_length) + '\r').toUtf8().constData(), stderr);
    m_length = line.size();
}

} // namespace enthalpia::cli
