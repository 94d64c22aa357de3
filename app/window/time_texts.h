#pragma once

#include <QString>

namespace enthalpia::app {

struct TimeUnit {
    double seconds = 1.0;
    QString symbol;
};

/// The largest of ms, s, min, h and d of which `seconds` holds at least one.
TimeUnit timeUnitFor(double seconds);

/// "1 s = 30 min", for a rate in lab seconds per second.
QString rateText(double labRate);

/// "1:05:30", or "0:00:02.25" with hundredths.
QString clockText(double seconds, bool hundredths);

} // namespace enthalpia::app
