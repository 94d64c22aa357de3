#pragma once

#include "simcore/base/vec2.h"
#include "simcore/lab/network/network.h"
#include "simcore/thermo/flash.h"

#include <algorithm>

namespace enthalpia::network {

constexpr double laminarReynolds = 2300.0;   ///< Flow in a pipe is laminar below this,
constexpr double turbulentReynolds = 4000.0; ///< and turbulent above this.

/// 0 up to `from`, 1 from `to` on, and a straight line between.
inline double ramp(double value, double from, double to)
{
    return std::clamp((value - from) / (to - from), 0.0, 1.0);
}

/// The transport properties of one phase in a cell, kept until its temperature or density has moved.
struct PhaseProperties {
    double viscosity = 0.0;
    double conductivity = 0.0;
    double prandtlFactor = 1.0; ///< Pr^0.4
    double temperature = 0.0;
    double density = 0.0;

    void archive(const Archive& archive);
};

/// Both phases of a cell. One that is absent keeps its last values, at first those of water or air.
struct Fluid {
    PhaseProperties liquid{1e-3, 0.6, 2.18};
    PhaseProperties gas{1.8e-5, 0.026, 0.87};

    void update(const Parcel& content, double pressure);
    void archive(const Archive& archive);
};

/// The heat that passes between a cell's content and its wall in one step, implicit in both temperatures.
class Film {
public:
    /// For a wall with a given conductance to the content, in W/K.
    void prepare(const Wall& wall, double conductance, double seconds);

    /// For the inside of a pipe, with `massFlow` in kg/s.
    void prepare(const Cell& cell, const Fluid& fluid, double bore, double massFlow, double seconds);

    /// The wall as a flash sees it. `mixture` is the content with all that arrives in the step.
    thermo::HeatSink sink(const Parcel& mixture) const;

    /// J of the wall's heating that go straight to the content, because the wall can neither hold nor lose them.
    double passedHeat() const { return m_passedHeat; }

    double wallTemperature(double heatTaken, double contentTemperature) const;

private:
    double inSeries(double film) const;
    double phaseChangeConductance(const Cell& cell) const;

    // All conductances are in J/K, over the whole step.
    double m_wall = 0.0;
    double m_undisturbed = 0.0; ///< K that the wall would reach without its content
    double m_passedHeat = 0.0;
    double m_liquid = 0.0;
    double m_gas = 0.0;
    double m_phaseChange = 0.0;
    double m_least = 0.0;
};

} // namespace enthalpia::network
