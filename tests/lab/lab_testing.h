#pragma once

#include "simcore/base/constants.h"
#include "tests/validation/trial.h"

#include <QTest>

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(QStringLiteral("%1 instead of %2").arg(actual, 0, 'g', 8).arg(expected, 0, 'g', 8)))

namespace enthalpia::validation {

inline Value word(const char* text)
{
    return std::string(text);
}

/// A bench with a beaker "pot", 20 cm wide, that holds water "water".
inline Scene beaker(const char* material, double mass, double celsius, double timeLapse = 60.0)
{
    Scene scene = emptyLab({{"particleSize", 0.005}, {"airCell", 0.03}, {"timeLapse", timeLapse}});
    addItem(scene, "pot", "vessel",
            {{"points", Points{{0.1, 0.3}, {0.1, 0.1}, {0.3, 0.1}, {0.3, 0.3}}}, {"material", word(material)}});
    addItem(scene, "water", "fill", {{"position", Vec2{0.2, 0.2}}, {"mass", mass}, {"temperature", celsius}});
    return scene;
}

inline void addLid(Scene& scene, bool airtight)
{
    addItem(scene, "lid", "wall",
            {{"points", Points{{0.1, 0.3}, {0.3, 0.3}}}, {"material", word("ideal")}, {"airtight", airtight}});
}

inline void addRod(Scene& scene, double watts, double height = 0.107)
{
    addItem(scene, "rod", "immersion-heater",
            {{"from", Vec2{0.11, height}}, {"to", Vec2{0.29, height}}, {"power", watts}});
}

} // namespace enthalpia::validation
