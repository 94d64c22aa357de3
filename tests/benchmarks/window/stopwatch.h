#pragma once

#include <QStringList>

#include <chrono>

namespace enthalpia::benchmarks {

/// Times in s since it was made. It is for the window's thread.
class Stopwatch {
public:
    Stopwatch();

    double wall() const;
    double ownThread() const;
    double allThreads() const;

private:
    std::chrono::steady_clock::time_point m_wall;
    double m_ownThread;
    double m_allThreads;
};

double peakMegabytes(); ///< Resident, with the shared libraries.

/// Runs the event loop for that long.
void idleFor(double seconds);

/// A line of a table.
void printRow(const QString& name, const QStringList& cells);
QString figure(double value, int decimals = 0);

} // namespace enthalpia::benchmarks
