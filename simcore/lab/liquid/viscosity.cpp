#include "simcore/lab/liquid/viscosity.h"

namespace enthalpia::lab {

float Viscosity::linkAt(const Faces& faces, int face) const
{
    const int before = face - faces.along;
    return (m_links[face] + m_links[before]) / (m_grid.volume[face] + m_grid.volume[before] + 0.01F);
}

void Viscosity::assemble(int axis, int face)
{
    const Faces& faces = m_grid.faces[axis];
    const Field& openAcross = m_grid.faces[1 - axis].open;
    const int before = face - faces.along;
    constexpr float trace = 1e-6F;
    const float density = ((m_grid.mass[face] + m_grid.mass[before]) / waterDensity + trace) /
                          (m_grid.volume[face] + m_grid.volume[before] + trace);
    const float link = linkAt(faces, face);
    float anchor = density;
    const auto join = [&](int step, bool reachable) {
        const int other = face + step;
        if (!reachable || faces.open[other] == 0.0F) {
            anchor += reachable ? link : 2.0F * link;
        } else if (step < 0 && faces.mobility[other] > 0.0F) {
            (step == -1 ? m_matrix.left : m_matrix.below)[face] = std::min(link, linkAt(faces, other));
        }
    };
    join(-faces.along, true);
    join(faces.along, true);
    join(-faces.across, openAcross[face] + openAcross[before] > 0.0F);
    join(faces.across, openAcross[face + faces.across] + openAcross[before + faces.across] > 0.0F);
    m_matrix.anchor[face] = anchor;
    m_momentum[face] = density * faces.velocity[face];
}

void Viscosity::diffuse(const Particles& particles, const Places& places, double seconds)
{
    // Beyond this, floats would lose the liquid's own inertia. It hardly creeps by then.
    constexpr double strongestLink = 1e4;
    const double perViscosity = seconds / (waterDensity * m_grid.cell() * m_grid.cell());
    for (int i = 0; i < std::ssize(particles.tag); ++i) {
        if (const Condition& condition = particles.condition(i); !condition.isSolid()) {
            const auto link = static_cast<float>(std::min(condition.viscosity * perViscosity, strongestLink));
            for (const auto& [cell, share] : m_grid.walls.centresAround(places.at(i))) {
                m_links[cell] += share * particles.size[i] * link;
            }
        }
    }
    const Strips& strips = m_grid.strips.list();
    for (const int axis : {0, 1}) {
        Faces& faces = m_grid.faces[axis];
        for (const Strip& strip : strips) {
            for (int face = strip.start; face < strip.start + stripLength; ++face) {
                if (faces.mobility[face] > 0.0F) {
                    assemble(axis, face);
                }
            }
        }
        m_poisson.setMatrix(m_matrix, strips);
        m_poisson.solve(m_momentum, faces.velocity, {.absolute = 1e-4, .relative = 1e-3});
        for (Field* field : {&m_matrix.left, &m_matrix.below, &m_matrix.anchor, &m_momentum}) {
            field->clear(strips);
        }
    }
    m_links.clear(strips);
}

} // namespace enthalpia::lab
