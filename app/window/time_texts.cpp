#include "app/window/time_texts.h"

#include "app/render/readings.h"

#include <QLocale>

namespace enthalpia::app {

TimeUnit timeUnitFor(double seconds)
{
    for (const auto& [length, symbol] : {std::pair(86400.0, "d"), {3600.0, "h"}, {60.0, "min"}, {1.0, "s"}}) {
        if (seconds >= length) {
            return {length, QLatin1String(symbol)};
        }
    }
    return {1e-3, QStringLiteral("ms")};
}

QString rateText(double labRate)
{
    const TimeUnit unit = timeUnitFor(std::max(labRate, 1.0));
    const double count = labRate / unit.seconds;
    const QString number = count < 10.0 ? QLocale().toString(count, 'g', 2) : formatNumber(count, 0);
    return QStringLiteral("1\u00A0s = %1\u00A0%2").arg(number, unit.symbol);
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
