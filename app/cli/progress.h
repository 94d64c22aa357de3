#pragma once

#include <QElapsedTimer>
#include <QString>

namespace enthalpia::cli {

/// A line on standard error that shows how far a run has come, if that is a terminal. It is wiped at the end.
class Progress {
public:
    Progress();
    ~Progress();
    Q_DISABLE_COPY_MOVE(Progress)

    void show(double time, double end);

private:
    void replaceLine(const QString& line);

    bool m_onTerminal;
    QElapsedTimer m_sinceShown;
    qsizetype m_length = 0;
};

} // namespace enthalpia::cli
