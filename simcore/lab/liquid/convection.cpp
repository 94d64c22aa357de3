#include "simcore/lab/liquid/convection.h"

#include "simcore/base/constants.h"

namespace enthalpia::lab {

double bulkSpeed(const Grid& grid)
{
    return 0.5 * std::sqrt(gravity * grid.cell);
}

Convection::Convection(const Barriers& barriers) : m_barriers(&barriers), m_stretchOfCell(barriers.grid().count())
{
    for (int cell = 1; cell < barriers.grid().count(); ++cell) {
        m_stretchOfCell[cell] = m_stretchOfCell[cell - 1] + (barriers.openToRight(cell - 1) ? 0 : 1);
    }
}

void Convection::drive(Particles& particles, double expansion, double seconds)
{
    if (expansion <= 1.0) {
        return;
    }
    const int stretches = m_stretchOfCell.back() + 1;
    m_levels.clear();
    m_levelOf.assign(particles.count(), -1);
    for (std::size_t i = 0; i < particles.count(); ++i) {
        const int cell = m_barriers->homeCell(particles.position(i));
        if (const Condition& condition = particles.condition(i); cell >= 0 && condition.frozen == 0.0F) {
            m_levels.resize(std::max<std::size_t>(m_levels.size(), (condition.kind + 1) * stretches));
            m_levelOf[i] = condition.kind * stretches + m_stretchOfCell[cell];
            m_levels[m_levelOf[i]].volume += particles.size[i];
            m_levels[m_levelOf[i]].mass += static_cast<double>(particles.size[i]) * particles.density[i];
        }
    }
    const double fastest = 0.5 * bulkSpeed(m_barriers->grid());
    for (std::size_t i = 0; i < particles.count(); ++i) {
        if (m_levelOf[i] < 0 || m_levels[m_levelOf[i]].mass <= 0.0) {
            continue;
        }
        const Level& level = m_levels[m_levelOf[i]];
        const double lightness = 1.0 - particles.density[i] * level.volume / level.mass;
        const double gain =
            std::clamp((expansion - 1.0) * lightness * gravity * seconds, -0.1 * fastest, 0.1 * fastest);
        const Vec2 velocity = particles.velocity(i);
        particles.v[i] += static_cast<float>(gain * std::max(0.0, 1.0 - dot(velocity, velocity) / (fastest * fastest)));
    }
}

} // namespace enthalpia::lab
