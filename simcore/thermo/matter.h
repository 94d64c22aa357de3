#pragma once

#include "simcore/base/archive.h"

#include <array>
#include <cstddef>

namespace enthalpia {

/// Plain, because it indexes arrays.
enum Substance : std::size_t { Air, Water, Ethanol, R134a, R600a };
constexpr std::size_t substanceCount = 5;

/// The conserved things: a mass of each substance and their energy. It adds and scales.
struct Matter {
    std::array<double, substanceCount> mass{}; ///< kg
    double energy = 0.0;                       ///< J; enthalpy unless its holder says otherwise

    double totalMass() const
    {
        double sum = 0.0;
        for (const double part : mass) {
            sum += part;
        }
        return sum;
    }

    void add(const Matter& other, double factor)
    {
        for (std::size_t i = 0; i < substanceCount; ++i) {
            mass[i] += factor * other.mass[i];
        }
        energy += factor * other.energy;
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
        return a;
    }

    void archive(const Archive& archive)
    {
        archive.each("mass", mass);
        archive.field("energy", energy);
    }
};

/// Matter with its split into liquid and gas. A flash sets the split; adding parcels just adds their phases.
struct Parcel {
    Matter matter;
    Matter liquid;               ///< The part of `matter` that is liquid.
    double volume = 0.0;         ///< m³
    double liquidVolume = 0.0;   ///< m³
    double temperature = 293.15; ///< K

    Matter gas() const { return matter - liquid; }
    double gasVolume() const { return volume - liquidVolume; }

    Parcel liquidPart() const { return {liquid, liquid, liquidVolume, liquidVolume, temperature}; }
    Parcel gasPart() const { return {gas(), {}, gasVolume(), 0.0, temperature}; }
    Parcel part(double share) const
    {
        return {matter * share, liquid * share, volume * share, liquidVolume * share, temperature};
    }

    void add(const Parcel& other, double factor = 1.0)
    {
        matter.add(other.matter, factor);
        liquid.add(other.liquid, factor);
        volume += factor * other.volume;
        liquidVolume += factor * other.liquidVolume;
    }

    void archive(const Archive& archive)
    {
        archive.field("matter", matter);
        archive.field("liquid", liquid);
        archive.field("volume", volume);
        archive.field("liquidVolume", liquidVolume);
        archive.field("temperature", temperature);
    }
};

} // namespace enthalpia
