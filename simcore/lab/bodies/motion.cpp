#include "simcore/lab/bodies/motion.h"

#include "simcore/lab/bodies/loose_body.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {

Motion::Motion(World& world) : m_world(&world), m_convection(world.barriers) {}

void Motion::step(bool heatFlows, Profile& profile)
{
    m_world->liquid.lendParticles([&](Particles& particles, LiquidSolver& solver) {
        if (heatFlows) {
            m_convection.drive(particles, m_expansion, visibleStep);
        }
        for (std::size_t i = 0; i < m_bodies.size(); ++i) {
            m_bodies[i]->becomeParticles(particles, static_cast<std::uint16_t>(i + 1));
        }
        const AirGrid& air = m_world->air;
        solver.setAtmosphere(
            {m_world->setting.roomPressure, [&air](Vec2 point) { return air.temperature(air.grid().cellAt(point)); }});
        solver.step(particles, visibleStep, profile);
        if (!m_bodies.empty()) {
            takeBackBodies(particles);
        }
    });
}

void Motion::takeBackBodies(Particles& particles)
{
    std::vector<std::vector<std::size_t>> members(m_bodies.size());
    for (std::size_t i = 0; i < particles.count(); ++i) {
        if (const std::size_t piece = particles.condition(i).piece; piece != 0) {
            members[piece - 1].push_back(i);
        }
    }
    for (std::size_t i = 0; i < m_bodies.size(); ++i) {
        m_bodies[i]->follow(particles, members[i], m_world->barriers);
    }
    for (std::size_t i = particles.count(); i-- > 0;) {
        if (particles.condition(i).piece != 0) {
            particles.remove(i);
        }
    }
}

} // namespace enthalpia::lab
