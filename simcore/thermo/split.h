#pragma once

#include "simcore/thermo/substances.h"

namespace enthalpia::thermo {

/// Where the masses of a mixture are.
struct Phases {
    double temperature = 0.0;
    PerSubstance liquid{}; ///< kg
    PerSubstance gas{};    ///< kg
};

/// Finds how any mixture splits into liquid and gas.
///
/// Temperature and pressure are poor unknowns: a nearly pure fluid goes from all liquid to all vapour within no
/// temperature at all. So the second unknown is the *room*, the moles of gas per pascal, which is about V/RT.
/// For a temperature and a room, every fluid has one well-conditioned answer: it is *wet*, and fills the room to its
/// vapour pressure, or it is *dry*, and all in the gas. The room is right when the partial pressures add up.
class Split {
public:
    /// The masses are not negative, and not all zero.
    Split(const Substances& substances, const PerSubstance& masses);

    /// `guess` lends its temperature and its split as a start.
    Phases atEnthalpy(double enthalpy, double pressure, HeatSink sink, const Parcel& guess);
    Phases atTemperature(double temperature, double pressure);

    struct InRoom {
        Phases phases;
        double pressure = 0.0;
    };
    /// `room` is per mole of the mixture, in 1/Pa.
    InRoom inRoom(double temperature, double room);

private:
    /// A quantity with its derivatives by the two unknowns.
    struct Plane {
        double value = 0.0;
        double byTemperature = 0.0;
        double byRoom = 0.0;
    };

    /// One mole of the mixture at a temperature and a room.
    struct Balance {
        Plane enthalpy;
        Plane wetPressure;     ///< The partial pressures of the wet fluids.
        double dryMoles = 0.0; ///< Air, and the fluids that are dry.
    };

    /// The energy that one mole shares with the sink.
    struct Target {
        double enthalpy = 0.0;
        HeatSink sink;
    };

    Balance balance(double temperature, double room);
    Balance balance(double temperature, double room, const Target& target);
    void addWet(Balance& sum, std::size_t fluid, const GridPoint& at, double room, const Plane& pressure) const;
    void addDry(Balance& sum, std::size_t fluid, const GridPoint& at, double room) const;
    void addSolution(Balance& sum, const GridPoint& at, double room);
    RootStep roomStep(double room, double dryMoles, Tangent wetPressure) const;
    RootStep roomStep(double room, const Balance& state, double temperatureChange) const;
    bool tryNewton(const Target& target, double& temperature, double& room);
    double temperatureFor(const Target& target, double room, double guess);
    double dissolvedFraction(double temperature, double room) const;
    Phases phases(double temperature, double room) const;

    const Substances& m_substances;
    PerSubstance m_masses;
    PerSubstance m_fractions{}; ///< By moles.
    double m_perMole = 0.0;
    double m_pressure = 0.0;
    bool m_hasSolution = false;

    /// Ethanol's mole fraction in the liquid, as the last balance found it at this temperature and room.
    Plane m_dissolved;
    double m_lastTemperature = 0.0;
    double m_lastRoom = 0.0;
    bool m_solutionIsWet = false;
};

} // namespace enthalpia::thermo
