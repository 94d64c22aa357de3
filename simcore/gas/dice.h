#pragma once

#include "simcore/base/vec2.h"

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace enthalpia::gas {

/// Random numbers (SplitMix64) that follow from the numbers they start with. Starting from a molecule's own state
/// makes its fate independent of the order in which molecules are worked on, and leaves nothing to save.
class Dice {
public:
    Dice(std::initializer_list<double> seeds)
    {
        for (const double seed : seeds) {
            m_state = next() ^ std::bit_cast<std::uint64_t>(seed);
        }
    }

    /// Between 0 and 1, and never either.
    double uniform() { return (static_cast<double>(next() >> 12U) + 0.5) * 0x1p-52; }

    /// The length of `normalPair()`.
    double rayleigh() { return std::sqrt(-2.0 * std::log(uniform())); }

    Vec2 direction()
    {
        const double angle = 2.0 * std::numbers::pi * uniform();
        return {std::cos(angle), std::sin(angle)};
    }

    /// Two independent numbers from the standard normal distribution.
    Vec2 normalPair()
    {
        const double extent = rayleigh();
        return direction() * extent;
    }

private:
    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t m_state = 0;
};

} // namespace enthalpia::gas
