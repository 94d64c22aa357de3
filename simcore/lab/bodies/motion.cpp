#include "simcore/lab/bodies/motion.h"

#include "simcore/lab/bodies/loose_body.h"
#include "simcore/lab/liquid/film.h"
#include "simcore/lab/liquid/solvers.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

std::vector<Vec2> positionsByTag(const Particles& particles)
{
    std::vector<Vec2> positions(particles.tag.empty() ? 0 : std::ranges::max(particles.tag) + 1);
    for (std::size_t i = 0; i < particles.count(); ++i) {
        positions[particles.tag[i]] = particles.position(i);
    }
    return positions;
}

/// Thick liquid never counts, since it may creep ever so slowly.
bool areStill(Particles& particles)
{
    constexpr float noise = 6e-4F; // m/s, as a root mean square
    float allowed = noise * noise * static_cast<float>(particles.count());
    for (std::size_t i = 0; i < particles.count(); ++i) {
        allowed -= particles.u[i] * particles.u[i] + particles.v[i] * particles.v[i];
        if (allowed < 0.0F) {
            return false;
        }
    }
    return !particles.variety().thick;
}

} // namespace

Motion::Motion(World& world) : m_world(&world), m_convection(world.barriers) {}

void Motion::step(bool heatFlows, Profile& profile)
{
    m_still = false;
    // A time step longer than the lab's is taken on every so many of those.
    const LiquidSettings& settings = *m_world->setting.liquid;
    const long every = std::max(1L, static_cast<long>(settings.timeStep.value_or(0.0) / visibleStep + 0.05));
    if (std::lround(m_world->clock.visibleTime() / visibleStep) % every != 0 ||
        m_world->liquid.solverReport().instability) {
        return;
    }
    const double seconds = static_cast<double>(every) * visibleStep;
    m_world->liquid.lendParticles([&](Particles& particles, LiquidSolver& solver) {
        if (heatFlows) {
            m_convection.drive(particles, 1.0 + (m_expansion - 1.0) * (settings.gravity / gravity), seconds);
        }
        const std::vector<Vec2> starts = m_bodies.empty() ? std::vector<Vec2>() : positionsByTag(particles);
        for (std::size_t i = 0; i < m_bodies.size(); ++i) {
            m_bodies[i]->becomeParticles(particles, static_cast<std::uint16_t>(i + 1), seconds);
        }
        const AirGrid& air = m_world->air;
        solver.setAtmosphere(
            {m_world->setting.roomPressure, [&air](Vec2 point) { return air.temperature(air.grid().cellAt(point)); }});
        solver.step(particles, seconds, profile);
        m_still = areStill(particles);
        if (!m_bodies.empty()) {
            takeBackBodies(particles);
        }
        for (const LooseBody* body : m_bodies) {
            shedFilm(particles, body->outline(), settings.gravity, seconds, m_world->barriers);
            body->keepOut(particles, starts, m_world->barriers);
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
