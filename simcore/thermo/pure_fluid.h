#pragma once

#include "simcore/thermo/phases.h"

namespace enthalpia::thermo {

/// One phase on the saturation curve.
struct SaturatedPhase {
    double density = 0.0;      ///< kg/m³
    double enthalpy = 0.0;     ///< J/kg
    double heatCapacity = 0.0; ///< J/(kg·K) at constant pressure
    Transport transport;
};

/// A liquid and its vapour in equilibrium.
struct Saturation {
    double temperature = 0.0; ///< K
    double pressure = 0.0;    ///< Pa
    SaturatedPhase liquid;
    SaturatedPhase vapour;

    double latentHeat() const { return vapour.enthalpy - liquid.enthalpy; } ///< J/kg
};

/// A vapour in the limit of low pressure.
struct DiluteGas {
    double enthalpy = 0.0;   ///< J/kg
    double virial = 0.0;     ///< m³/kg: v − RT/p
    double throttling = 0.0; ///< m³/kg: ∂h/∂p at constant temperature
    Transport transport;
};

/// A fluid when it has frozen.
struct Solid {
    double meltingPoint = 0.0; ///< K
    double heatOfFusion = 0.0; ///< J/kg
    double density = 0.0;      ///< kg/m³
    double heatCapacity = 0.0; ///< J/(kg·K)
    double conductivity = 0.0; ///< W/(m·K)
};

struct FluidConstants {
    double molarMass = 0.0;           ///< kg/mol
    double criticalTemperature = 0.0; ///< K
    double lowestTemperature = 0.0;   ///< K, where the data begin
    double highestTemperature = 0.0;  ///< K, where the saturation data end
    Solid solid;
    double compressibility = 0.0; ///< 1/Pa. If given, the solvers take the cool liquid's density at 1 atm.
    bool hasIdealVapour = false;
};

/// What is known about a pure fluid. It may be slow: the solvers read a FluidTable that is filled from it once.
class PureFluid {
public:
    virtual ~PureFluid() = default;

    virtual FluidConstants constants() const = 0;
    /// From the lowest temperature to the highest.
    virtual Saturation saturation(double temperature) const = 0;
    /// From the lowest temperature to the end of the temperature grid.
    virtual DiluteGas diluteGas(double temperature) const = 0;
};

} // namespace enthalpia::thermo
