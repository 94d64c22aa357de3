#pragma once

#include "simcore/thermo/matter.h"

#include <cstdint>

namespace enthalpia::lab {

/// Liquids of one kind mix, and others do not. Water and ethanol are kind 0, and each further fluid is its own.
using Kind = std::uint8_t;
constexpr Kind kindCount = substanceCount - Ethanol;

inline double massOfKind(const Matter& matter, Kind kind)
{
    return kind == 0 ? matter.mass[Water] + matter.mass[Ethanol] : matter.mass[Ethanol + kind];
}

/// The kind that there is most of.
Kind kindOf(const Matter& matter);

/// The masses of one kind alone.
Matter onlyKind(const Matter& matter, Kind kind);

/// Liquid and ice without gas, as a particle, a drop or a cell of the grid holds it.
struct Portion {
    static constexpr double leastVolume = 1e-13; ///< m³; less counts as dry.

    Matter matter;
    double volume = 0.0;
    double temperature = 0.0; ///< Of a particle's ice, if it has any. The rest of its enthalpy is its liquid's.
    double frozenMass = 0.0;

    /// For a parcel without gas.
    static Portion of(const Parcel& parcel)
    {
        return {parcel.matter, parcel.liquidVolume, parcel.temperature, parcel.frozenMass};
    }

    double density() const { return matter.totalMass() / volume; }
    double frozenShare() const { return frozenMass > 0.0 ? frozenMass / matter.totalMass() : 0.0; }
    bool hasIce() const { return frozenShare() > 1e-3; }
    Parcel parcel() const { return {matter, matter, volume, volume, temperature, frozenMass}; }
    Portion part(double share) const { return {matter * share, volume * share, temperature, frozenMass * share}; }

    /// Volumes add, and temperatures mix by volume: near enough until the next look at the real state.
    void add(const Portion& other)
    {
        matter += other.matter;
        volume += other.volume;
        frozenMass += other.frozenMass;
        temperature += volume > 0.0 ? (other.temperature - temperature) * other.volume / volume : 0.0;
    }

    void archive(const Archive& archive);
};

/// A portion as its two phases.
struct IceAndLiquid {
    IceAndLiquid(const Portion& whole, double pressure); ///< In equilibrium.
    IceAndLiquid(const Portion& frozen, const Portion& rest) : ice(frozen), liquid(rest) {}

    /// So many kilograms of each, at the ice's temperature if there is any. Dye goes by mass, whether frozen or not.
    Portion take(double iceMass, double liquidMass) const;

    Portion ice;
    Portion liquid;
};

} // namespace enthalpia::lab
