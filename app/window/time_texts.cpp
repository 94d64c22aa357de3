#include "app/window/time_texts.h"

#include "app/render/readings.h"

#include <QCoreApplication>
#include <QLocale>

namespace enthalpia::app {

TimeUnit timeUnitFor(double seconds)
{
    for (const auto& [length, symbol] :
         {std::pair(86400.0, "d"), {3600.0, "h"}, {60.0, "min"}, {1.0, "s"}, {1e-3, "ms"}}) {
        if (seconds >= length) {
            return {length, QLatin1String(symbol)};
        }
    }
    return {1e-6, QStringLiteral("µs")};
}

QString rateText(double labRate)
{
    const TimeUnit unit = timeUnitFor(labRate < microscopicRate ? labRate : std::max(labRate, 1.0));
    const double count = labRate / unit.seconds;
    const QString number = count < 10.0 ? QLocale().toString(count, 'g', 2) : formatNumber(count, 0);
    return QStringLiteral("1\u00A0s = %1\u00A0%2").arg(number, unit.symbol);
}

QString stepRateText(double stepsPerSecond)
{
    return QCoreApplication::translate("RunBar", "%1 steps per s").arg(QLocale().toString(stepsPerSecond, 'g', 5));
}

QString microsecondText(double seconds)
{
    return QLocale().toString(std::llround(seconds * 1e6)).replace(QLocale().groupSeparator(), QStringLiteral(" ")) +
           QStringLiteral("\u00A0µs");
}

QString clockText(double seconds, bool hundredths)
{
    const auto total = static_cast<long long>(seconds * 100.0 + 1e-4);
    const auto twoDigits = [](long long number) { return QStringLiteral("%1").arg(number, 2, 10, QChar(u'0')); };
    const long long whole = total / 100;
    const QString clock =
        QString::number(whole / 3600) + u':' + twoDigits(whole / 60 % 60) + u':' + twoDigits(whole % 60);
    return hundredths ? clock + QLocale().decimalPoint() + twoDigits(total % 100) : clock;
}

} // namespace enthalpia::app
