#include "tests/benchmarks/window/stopwatch.h"

#include "tests/benchmarks/benchmarks.h"

#include <QEventLoop>
#include <QTextStream>
#include <QTimer>

#include <ctime>
#include <sys/resource.h>

namespace enthalpia::benchmarks {
namespace {

double threadClock()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

} // namespace

Stopwatch::Stopwatch() : m_wall(std::chrono::steady_clock::now()), m_ownThread(threadClock()), m_allThreads(cpuClock())
{
}

double Stopwatch::wall() const
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_wall).count();
}

double Stopwatch::ownThread() const
{
    return threadClock() - m_ownThread;
}

double Stopwatch::allThreads() const
{
    return cpuClock() - m_allThreads;
}

double peakMegabytes()
{
#ifdef Q_OS_DARWIN
    constexpr double bytesPerUnit = 1.0;
#else
    constexpr double bytesPerUnit = 1024.0;
#endif
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return 1e-6 * bytesPerUnit * static_cast<double>(usage.ru_maxrss);
}

void idleFor(double seconds)
{
    QEventLoop loop;
    QTimer::singleShot(qRound(1e3 * seconds), Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void printRow(const QString& name, const QStringList& cells)
{
    QTextStream out(stdout);
    out << name.leftJustified(28);
    for (const QString& cell : cells) {
        out << cell.rightJustified(10);
    }
    out << '\n';
}

QString figure(double value, int decimals)
{
    return QString::number(value, 'f', decimals);
}

} // namespace enthalpia::benchmarks
