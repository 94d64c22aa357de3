#pragma once

#include "simcore/thermo/matter.h"

/// What the open air needs to know about gases. It counts them in moles, and as shares of all the moles in a place.
namespace enthalpia::lab {

using Shares = std::array<double, substanceCount>;

constexpr double airConductivity = 0.026;      ///< W/(m·K)
constexpr double airMolarHeatCapacity = 29.14; ///< J/(mol·K)

double molarMassOf(std::size_t substance);
double molesIn(const Matter& gas);

/// The share of a substance in air that is saturated with it. It is above 1 past the boiling point.
double saturatedShare(std::size_t substance, double temperature, double pressure);

/// The same for all that a liquid or a solid gives off.
Shares sharesOver(const Matter& condensed, double temperature, double pressure);

/// That many moles of a vapour, with their enthalpy. They may be negative.
Matter vapourOf(std::size_t substance, double moles, double temperature);

/// mol/(m²·s) that cross a boundary layer for each unit of difference in share, where `film` W/(m²·K) of heat do.
double massTransferOf(std::size_t substance, double film);

} // namespace enthalpia::lab
