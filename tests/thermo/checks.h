#pragma once

#include "simcore/thermo/matter.h"

#include <QTest>

#include <cmath>

#define COMPARE_NEAR(actual, expected, tolerance) QCOMPARE_LE(std::abs((actual) - (expected)), tolerance)
#define COMPARE_RATIO(actual, expected, tolerance) COMPARE_NEAR((actual) / (expected), 1.0, tolerance)

namespace enthalpia {

inline Matter kilogramOf(std::size_t substance)
{
    Matter matter;
    matter.mass[substance] = 1.0;
    return matter;
}

} // namespace enthalpia
