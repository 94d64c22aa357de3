#pragma once

#include "simcore/thermo/matter.h"

#include <cstdint>
#include <memory>
#include <optional>

namespace enthalpia::thermo {

class Substances;

/// A copy of a built-in fluid. What is not given stays as it is there. The liquid's constants are those at 20 °C, or
/// at the nearer end of its liquid range.
struct OwnFluid {
    Substance base = Water;
    std::optional<double> meltingPoint;      ///< K
    std::optional<double> boilingPoint;      ///< K at 1 atm
    std::optional<double> heatOfFusion;      ///< J/kg
    std::optional<double> latentHeat;        ///< J/kg at the boiling point
    std::optional<double> heatCapacity;      ///< J/(kg·K)
    std::optional<double> solidHeatCapacity; ///< J/(kg·K)
    std::optional<double> density;           ///< kg/m³
    std::optional<double> solidDensity;      ///< kg/m³
    std::optional<double> expansion;         ///< 1/K, at all temperatures
    std::optional<double> viscosity;         ///< Pa·s
    std::optional<double> conductivity;      ///< W/(m·K)
    bool hasAnomaly = true;                  ///< Without it, the liquid expands at one rate at all temperatures.
    std::optional<std::uint32_t> colour;     ///< 0xRRGGBB
};

/// The fluids of one scene: the built-in ones, some of which may have made way for the user's own.
class FluidSet {
public:
    /// `place` comes after Ethanol. Throws InputError if the fluid would not melt well before it boils.
    void put(Substance place, const OwnFluid& fluid);

    /// While it lives, all of `thermo` answers for this set on the thread that made it. So the hot paths pass no
    /// tables around, and two runs on two threads have their own fluids. A thread without one has the built-in ones.
    class InUse {
    public:
        explicit InUse(const FluidSet& set);
        InUse(const InUse&) = delete;
        InUse& operator=(const InUse&) = delete;
        ~InUse();

    private:
        std::shared_ptr<const Substances> m_tables;
        const Substances* m_before;
    };

private:
    std::shared_ptr<const Substances> m_tables; ///< Null while all are built in.
};

} // namespace enthalpia::thermo
