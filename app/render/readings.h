#pragma once

#include "simcore/scene/scene.h"

#include <QColor>
#include <QLocale>

/// How a channel's values and its curve look, the same in chips and in charts.
namespace enthalpia::app {

struct DisplayUnit {
    Quantity quantity = Quantity::Number;
    QString symbol;
    int decimals = 2;
    int wholeDigits = 1; ///< Places kept free before the decimal mark, so that a chip does not twitch.
    double factor = 1.0; ///< Applied to the quantity's default unit.

    double from(double si) const { return fromSi(si, quantity) * factor; }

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
