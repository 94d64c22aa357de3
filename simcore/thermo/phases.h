#pragma once

#include "simcore/thermo/matter.h"

#include <cstdint>

/// Questions about matter that is taken to be all gas, or to have none. Only the masses count unless stated.
/// A "liquid" is frozen as far as its temperature says.
namespace enthalpia::thermo {

struct PhaseState {
    double temperature = 0.0;  ///< K
    double volume = 0.0;       ///< m³
    double heatCapacity = 0.0; ///< J/K at constant pressure, without the heat of fusion
    Matter solid;              ///< The part that is frozen.
    double solidVolume = 0.0;  ///< m³
};

/// The state that `liquid.energy` gives, even above the boiling point. `guess` is a temperature.
PhaseState liquidState(const Matter& liquid, double pressure, double guess);
double gasHeatCapacity(const Matter& gas, double temperature, double pressure); ///< J/K

/// At its very melting point, it is liquid.
Parcel liquidAt(const Matter& amounts, double temperature, double pressure);
Parcel gasAt(const Matter& amounts, double temperature, double pressure);

/// One cubic metre of air. `humidity` is relative, from 0 to 1.
Parcel humidAir(double temperature, double pressure, double humidity);

/// The temperature at which a liquid starts to freeze.
double freezingPoint(const Matter& liquid);

/// The pressure at which a liquid starts to boil.
double bubblePressure(const Matter& liquid, double temperature);

struct BubblePoint {
    double temperature = 0.0;
    Matter vapour; ///< One kilogram of the first vapour, with its enthalpy.
};
BubblePoint bubblePoint(const Matter& liquid, double pressure);

/// The temperature below which a gas condenses; 0 for dry air.
double dewPoint(const Matter& gas, double pressure);

/// The work in J to bring a flashed parcel from one pressure to a higher one at constant entropy.
double isentropicWork(const Parcel& parcel, double from, double to);

struct Transport {
    double viscosity = 0.0;    ///< Pa·s
    double conductivity = 0.0; ///< W/(m·K)
};
Transport liquidTransport(const Matter& liquid, double temperature);
Transport gasTransport(const Matter& gas, double temperature);
double solidConductivity(const Matter& solid); ///< W/(m·K)

/// 0xAARRGGBB of a liquid, with its dye. Water's for nothing.
std::uint32_t colourOf(const Matter& liquid);

/// Alcohol by volume at 20 °C, from 0 to 1, of the water and ethanol in `matter`. NaN if it has neither.
double alcoholByVolume(const Matter& matter);

/// One kilogram of ethanol and water of that strength, without energy.
Matter spiritOf(double alcoholByVolume);

} // namespace enthalpia::thermo
