#include "simcore/lab/liquid/drag.h"

namespace enthalpia::lab {

void brakeThickLiquid(Particles& particles, double drag, double seconds)
{
    for (std::size_t i = 0; i < particles.count(); ++i) {
        const Condition& condition = particles.condition(i);
        const double thickness = condition.viscosity / (thinViscosity * particles.density[i]);
        if (thickness > 1.0 && !condition.isSolid()) {
            const Vec2 velocity = particles.velocity(i);
            particles.setVelocity(i, velocity * keptUnderDrag(drag * (std::sqrt(thickness) - 1.0), velocity, seconds));
        }
    }
}

} // namespace enthalpia::lab
