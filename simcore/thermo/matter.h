#pragma once

#include "simcore/base/archive.h"

#include <array>
#include <cstddef>

namespace enthalpia {

/// Plain, because it indexes arrays. A user's own fluid takes the place of one after Ethanol that its scene does not
/// use (see fluids.h), so ask `thermo` about those and assume nothing from their names.
enum Substance : std::size_t { Air, Water, Ethanol, R134a, R600a, Oil, Mercury, Nitrogen };
constexpr std::size_t substanceCount = 8;

enum Dye : std::size_t { RedDye, BlueDye };
constexpr std::size_t dyeCount = 2;

/// The conserved things: a mass of each substance and their energy. It adds and scales.
struct Matter {
    std::array<double, substanceCount> mass{}; ///< kg
    double energy = 0.0;                       ///< J; enthalpy unless its holder says otherwise
    /// The kilograms of liquid that each dye would colour fully. It weighs nothing and never evaporates.
    std::array<double, dyeCount> dye{};

    double totalMass() const
    {
        // In pairs, which the processor adds side by side.
        return ((mass[0] + mass[2]) + (mass[4] + mass[6])) + ((mass[1] + mass[3]) + (mass[5] + mass[7]));
    }

    void add(const Matter& other, double factor)
    {
        for (std::size_t i = 0; i < substanceCount; ++i) {
            mass[i] += factor * other.mass[i];
        }
        energy += factor * other.energy;
        for (std::size_t i = 0; i < dyeCount; ++i) {
            dye[i] += factor * other.dye[i];
        }
    }

    void operator+=(const Matter& other) { add(other, 1.0); }
    void operator-=(const Matter& other) { add(other, -1.0); }

    friend Matter operator+(Matter a, const Matter& b)
    {
        a += b;
        return a;
    }

    friend Matter operator-(Matter a, const Matter& b)
    {
        a -= b;
        return a;
    }

    friend Matter operator*(Matter a, double factor)
    {
        for (double& part : a.mass) {
            part *= factor;
        }
        a.energy *= factor;
        for (double& part : a.dye) {
            part *= factor;
        }
        return a;
    }

    void archive(const Archive& archive)
    {
        archive.each("mass", mass);
        archive.field("energy", energy);
        archive.each("dye", dye);
    }
};

/// Matter with its split into liquid and gas. A flash sets the split; adding parcels just adds their phases.
struct Parcel {
    Matter matter;
    Matter liquid;               ///< The part of `matter` that is not gas. What has frozen counts too.
    double volume = 0.0;         ///< m³
    double liquidVolume = 0.0;   ///< m³
    double temperature = 293.15; ///< K
    double frozenMass = 0.0;     ///< kg of `liquid` that are solid

    Matter gas() const { return matter - liquid; }
    double gasVolume() const { return volume - liquidVolume; }

    Parcel liquidPart() const { return {liquid, liquid, liquidVolume, liquidVolume, temperature, frozenMass}; }
    Parcel gasPart() const { return {gas(), {}, gasVolume(), 0.0, temperature}; }
    Parcel part(double share) const
    {
        return {matter * share, liquid * share, volume * share, liquidVolume * share, temperature, frozenMass * share};
    }

    void add(const Parcel& other, double factor = 1.0)
    {
        matter.add(other.matter, factor);
        liquid.add(other.liquid, factor);
        volume += factor * other.volume;
        liquidVolume += factor * other.liquidVolume;
        frozenMass += factor * other.frozenMass;
    }

    void archive(const Archive& archive)
    {
        archive.field("matter", matter);
        archive.field("liquid", liquid);
        archive.field("volume", volume);
        archive.field("liquidVolume", liquidVolume);
        archive.field("temperature", temperature);
        archive.field("frozenMass", frozenMass);
    }
};

} // namespace enthalpia
