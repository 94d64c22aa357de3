#include "simcore/lab/solids/solids.h"

#include "simcore/base/constants.h"

namespace enthalpia::lab {

int Solids::addBody(double capacity, double temperature)
{
    m_bodies.push_back({capacity, temperature});
    return bodyCount() - 1;
}

void Solids::takeOver(int body, const Solids& earlier, int earlierBody)
{
    const Body& source = earlier.m_bodies[earlierBody];
    const double scale = capacity(body) / source.capacity;
    m_bodies[body] = {capacity(body), source.temperature, scale * source.deposited, scale * source.depositRate};
}

void Solids::deposit(int body, double joules, double seconds)
{
    m_bodies[body].deposited += joules;
    m_bodies[body].depositRate += joules / seconds;
}

void Solids::joinHeatStep(HeatSystem& heat)
{
    // When the step length changes, a deposit and its rate disagree. Released at once, the rest would be a spike.
    constexpr double catchUpSeconds = 5.0;
    const double catchUp = std::min(1.0, heat.seconds() / catchUpSeconds);
    for (Body& body : m_bodies) {
        const double released = std::lerp(body.depositRate * heat.seconds(), body.deposited, catchUp);
        heat.addHeat(heat.addBody(body.capacity, body.temperature), released);
        body.deposited -= released;
        body.depositRate = 0.0;
    }
    for (const Joint& joint : m_joints) {
        heat.link(joint.a, joint.b, joint.conductance);
    }
}

void Solids::takeHeat(const HeatSystem& heat)
{
    for (int i = 0; i < bodyCount(); ++i) {
        m_bodies[i].temperature += heat.gained(i) / m_bodies[i].capacity;
    }
}

void Solids::count(Inventory& inventory) const
{
    for (const Body& body : m_bodies) {
        inventory.addEnergy(body.capacity * (body.temperature - zeroCelsius) + body.deposited);
    }
    for (const Surface& surface : m_surfaces) {
        inventory.add(surface.film);
    }
}

void Solids::Body::archive(const Archive& archive)
{
    archive.field("temperature", temperature);
    archive.field("deposited", deposited);
    archive.field("depositRate", depositRate);
}

void Solids::archive(const Archive& archive)
{
    archive.each("bodies", m_bodies);
    archive.each("surfaces", m_surfaces);
}

} // namespace enthalpia::lab
