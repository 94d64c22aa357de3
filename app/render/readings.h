#pragma once

#include "simcore/scene/scene.h"

#include <QColor>
#include <QLocale>

/// How a channel's values and its curve look, the same in chips and in charts.
namespace enthalpia::app {

/// The first of each is the default.
struct UnitChoice {
    enum class Temperature { Celsius, Kelvin };
    enum class Pressure { Kilopascal, Hectopascal, Bar };
    enum class Mass { Kilogram, Gram };
    enum class Alcohol { ByVolume, ByMass, ByMoles };

    Temperature temperature = Temperature::Celsius;
    Pressure pressure = Pressure::Kilopascal;
    Mass mass = Mass::Kilogram;
    Alcohol alcohol = Alcohol::ByVolume;
};

/// What displayUnit() follows. Like the locale it holds for all windows; only their thread may use it.
UnitChoice& chosenUnits();

struct DisplayUnit {
    Quantity quantity = Quantity::Number;
    QString symbol;
    int decimals = 2;
    int wholeDigits = 1; ///< Places kept free before the decimal mark, so that a chip does not twitch.
    double factor = 1.0; ///< Applied to the quantity's default unit.
    double offset = 0.0; ///< Added after the factor.
    UnitChoice::Alcohol alcohol = UnitChoice::Alcohol::ByVolume; ///< The others are not linear in SI.

    double from(double si) const;
    double toSi(double shown) const;

    /// The unit of a difference of two values: K for °C.
    QString differenceSymbol() const;

    /// The number alone, in the user's locale; a dash for NaN.
    QString digits(double si) const;
};

DisplayUnit displayUnit(Quantity quantity);

/// The user's locale, without marks between thousands.
QLocale numberLocale();

/// In that locale, with a true minus sign, and never "-0".
QString formatNumber(double value, int decimals);

struct CurveStyle {
    QColor colour;
    Qt::PenStyle dashes = Qt::SolidLine;
};

/// By "id.key".
using CurveStyles = std::map<std::string, CurveStyle, std::less<>>;

/// A style for every channel that one of the scene's charts shows.
CurveStyles curveStyles(const Scene& scene);

} // namespace enthalpia::app
