#pragma once

#include "simcore/thermo/substances.h"

/// What freezing adds to the tables, whose liquids are supercooled. Each fluid freezes alone, at its melting point.
/// Only ethanol and water act on each other: pure ice grows until the rest is strong enough to stay liquid.
namespace enthalpia::thermo {

/// Liquid and solid in equilibrium, without gas.
struct Freezing {
    double temperature = 0.0;
    PerSubstance frozen{}; ///< kg
    double released = 0.0; ///< J by which it lies below the supercooled liquid at this temperature
};

/// Where the first solid appears; 0 K without any mass.
double firstFreezingPoint(const Substances& tables, const PerSubstance& masses);

/// J/kg.
double solidEnthalpy(const Substances& tables, std::size_t substance, double temperature, double pressure);

/// At its very melting point a fluid is liquid.
Freezing freezingAt(const Substances& tables, const PerSubstance& masses, double temperature, double pressure);

/// The state in which the masses and the sink share `enthalpy`. The sink's temperature is also the first guess.
Freezing freezingWith(const Substances& tables, const PerSubstance& masses, double enthalpy, double pressure,
                      HeatSink sink);

} // namespace enthalpia::thermo
