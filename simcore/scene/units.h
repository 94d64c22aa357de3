#pragma once

#include <string_view>

namespace enthalpia {

/// What a number measures. The comments give the default unit, which files, `--set` and CSV use.
enum class Quantity {
    Number,                ///< none
    Ratio,                 ///< none, from 0 to 1
    Time,                  ///< s
    Length,                ///< m
    Volume,                ///< L
    Mass,                  ///< kg
    Power,                 ///< W
    Energy,                ///< J
    Pressure,              ///< kPa
    Temperature,           ///< °C
    TemperatureDifference, ///< K
    Strength,              ///< % vol; a fraction from 0 to 1 in SI
    Speed,                 ///< m/s
    FlowRate,              ///< L/s
    Rate,                  ///< 1/s
    SpecificHeat,          ///< J/(kg·K)
};

std::string_view unitSymbol(Quantity quantity);
double toSi(double inDefaultUnit, Quantity quantity);
double fromSi(double si, Quantity quantity);

/// Reads "2kW", "1,5 bar" or a bare number, and returns it in the default unit. Throws InputError.
double parseQuantity(std::string_view typed, Quantity quantity);

} // namespace enthalpia
