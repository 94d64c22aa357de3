#pragma once

#include <QString>

namespace enthalpia::app {

/// Lab seconds per second, below which times are told in µs and ms.
constexpr double microscopicRate = 0.015;

struct TimeUnit {
    double seconds = 1.0;
    QString symbol;
};

/// The largest of µs, ms, s, min, h and d of which `seconds` holds at least one.
TimeUnit timeUnitFor(double seconds);

/// "1 s = 30 min", for a rate in lab seconds per second.
QString rateText(double labRate);

/// "5 steps per s", for a model that counts steps.
QString stepRateText(double stepsPerSecond);

/// "12 345 µs"
QString microsecondText(double seconds);

/// "1:05:30", or "0:00:02.25" with hundredths.
QString clockText(double seconds, bool hundredths);

} // namespace enthalpia::app
