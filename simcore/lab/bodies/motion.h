#pragma once

#include "simcore/lab/liquid/convection.h"

namespace enthalpia::lab {

class LooseBody;
struct World;

/// The visible motion of free liquid and of the bodies in it.
class Motion {
public:
    explicit Motion(World& world);

    /// The body must last as long as the world.
    void admit(LooseBody& body) { m_bodies.push_back(&body); }

    void setExpansion(double expansion) { m_expansion = expansion; }

    /// Without `heatFlows`, no density differs by temperature.
    void step(bool heatFlows, Profile& profile);

    /// Whether the last step left no motion beyond the noise of the pressure solve.
    bool isStill() const { return m_still; }

private:
    void takeBackBodies(Particles& particles);

    World* m_world;
    Convection m_convection;
    std::vector<LooseBody*> m_bodies;
    double m_expansion = 1.0;
    bool m_still = false;
};

} // namespace enthalpia::lab
