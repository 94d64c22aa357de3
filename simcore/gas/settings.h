#pragma once

#include "simcore/scene/scene.h"

namespace enthalpia::gas {

constexpr double avogadro = 6.02214076e23; ///< 1/mol
constexpr int mostMoleculesEver = 2'000'000;

/// The properties of the item `world`, in SI.
struct Settings {
    enum class Hold { Nothing, Volume, Temperature, Pressure };

    explicit Settings(const Item& world);

    /// Molecules turn round this far from a wall's line, so that rounding never puts one on the wrong side.
    double skin() const { return 1e-7 * std::max(size.x, size.y); }

    /// Spaces smaller than this are slivers between walls, and hold no gas.
    double leastArea() const { return 1e-5 * size.x * size.y; }

    /// Of one drawn molecule.
    double moles() const { return scale / avogadro; }

    Vec2 size;
    double depth;
    double scale; ///< Real molecules per drawn one.
    double gravity;
    double randomBounce;
    double equilibrium;
    double averagingTime;
    double seed;
    Hold hold;
    double heldTemperature;
    double heldPressure;
};

} // namespace enthalpia::gas
