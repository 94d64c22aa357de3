#include "simcore/lab/liquid/convection.h"

#include "simcore/base/constants.h"
#include "simcore/numerics/ranges.h"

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
    if (expansion <= 1.0 || particles.count() == 0) {
        return;
    }
    const int stretches = m_stretchOfCell.back() + 1;
    const Ranges ranges(particles.count(), 8192);
    m_levelOf.resize(particles.count());
    ranges.forEach([&](int, std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) {
            const int cell = m_barriers->homeCell(particles.position(i));
            const Condition& condition = particles.condition(i);
            m_levelOf[i] =
                cell >= 0 && condition.frozen == 0.0F ? condition.kind * stretches + m_stretchOfCell[cell] : -1;
        }
    });
    m_levels.assign(std::ranges::max(m_levelOf) + 1, {});
    for (std::size_t i = 0; i < particles.count(); ++i) {
        if (m_levelOf[i] >= 0) {
            m_levels[m_levelOf[i]].volume += particles.size[i];
            m_levels[m_levelOf[i]].mass += static_cast<double>(particles.size[i]) * particles.density[i];
        }
    }
    for (Level& level : m_levels) {
        level.perDensity = level.mass > 0.0 ? level.volume / level.mass : 0.0;
    }
    const double fastest = 0.5 * bulkSpeed(m_barriers->grid());
    const double perSquare = 1.0 / (fastest * fastest);
    const double perLightness = (expansion - 1.0) * gravity * seconds;
    ranges.forEach([&](int, std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) {
            if (m_levelOf[i] >= 0 && m_levels[m_levelOf[i]].mass > 0.0) {
                const double lightness = 1.0 - particles.density[i] * m_levels[m_levelOf[i]].perDensity;
                const double gain = std::min(std::max(perLightness * lightness, -0.1 * fastest), 0.1 * fastest);
                const Vec2 velocity = particles.velocity(i);
                particles.v[i] += static_cast<float>(gain * std::max(0.0, 1.0 - dot(velocity, velocity) * perSquare));
            }
        }
    });
}

} // namespace enthalpia::lab
