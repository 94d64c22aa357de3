#pragma once

#include "simcore/base/vec2.h"

#include <functional>

/// Textbook laws for water in smooth pipes.
namespace enthalpia::validation {

struct Liquid {
    double density;
    double viscosity;
};

// IAPWS, at 20 and 40 °C
constexpr Liquid cold{998.2, 1.002e-3};
constexpr Liquid warm{992.2, 0.653e-3};

/// The root of a function that rises through zero between 0 and `high`.
inline double solve(const std::function<double(double)>& function, double high)
{
    double low = 0.0;
    for (int i = 0; i < 60; ++i) {
        const double middle = 0.5 * (low + high);
        (function(middle) > 0.0 ? high : low) = middle;
    }
    return low;
}

/// Pa by Darcy-Weisbach, with Prandtl's law for smooth pipes; the solver itself uses that of Blasius.
inline double turbulentDrop(double flow, double length, double bore, double losses = 0.0)
{
    const double speed = flow / crossSection(bore);
    const double reynolds = cold.density * speed * bore / cold.viscosity;
    const double factor =
        solve([&](double f) { return 2.0 * std::log10(reynolds * std::sqrt(f)) - 0.8 - 1.0 / std::sqrt(f); }, 1.0);
    return (factor * length / bore + losses) * cold.density * speed * speed / 2.0;
}

} // namespace enthalpia::validation
