#pragma once

#include "simcore/lab/liquid/liquid_solver.h"

namespace enthalpia::lab {

/// Drag has half its strength at this speed, in m/s.
constexpr float dragFadeSpeed = 0.5F;

/// The share of a velocity that is left after `seconds`, for a drag of `rate` per second.
inline double keptUnderDrag(double rate, Vec2 velocity, double seconds)
{
    const double fading = 1.0 + dot(velocity, velocity) / (dragFadeSpeed * dragFadeSpeed);
    return fading / (fading + rate * seconds);
}

/// The layer that clings to the front and back walls grows with the root of the viscosity, and so does its drag. This
/// takes away what thick liquid loses there beyond the `drag` of a thin one.
void brakeThickLiquid(Particles& particles, double drag, double seconds);

} // namespace enthalpia::lab
