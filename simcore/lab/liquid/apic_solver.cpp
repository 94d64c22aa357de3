#include "simcore/base/constants.h"
#include "simcore/lab/liquid/particle_sorter.h"
#include "simcore/lab/liquid/projection.h"
#include "simcore/lab/liquid/transfers.h"

namespace enthalpia::lab {

namespace {

constexpr int stepsBetweenSorts = 16;

/// The most that g·dt² may be, in cells. Beyond about 1 the shortest surface waves grow.
constexpr double longestFall = 0.6;

/// Fills up the last vector with weightless copies of the last particle.
void padToWholeVectors(Particles& particles)
{
    const std::size_t count = particles.count();
    const std::size_t padded = (count + stripLength - 1) / stripLength * stripLength;
    particles.size.resize(padded, 0.0F);
    particles.forEachArray([padded](const char*, auto& values) { values.resize(padded, values.back()); });
}

class ApicSolver final : public LiquidSolver {
public:
    ApicSolver(const Barriers& barriers, LiquidSettings settings) : m_settings(settings), m_walls(barriers) {}

    void step(Particles& particles, double seconds, Profile& profile) override
    {
        const std::size_t count = particles.count();
        if (count == 0) {
            return;
        }
        const Grid& cells = m_walls.barriers().grid();
        if (m_stepsSinceSort == 0) {
            m_sorter.sort(particles, cells);
            profile.lap("liquid: sort");
        }
        m_stepsSinceSort = (m_stepsSinceSort + 1) % stepsBetweenSorts;

        padToWholeVectors(particles);
        const auto substeps = static_cast<int>(std::ceil(seconds * std::sqrt(gravity / (longestFall * cells.cell))));
        for (int done = 0; done < substeps; ++done) {
            substep(particles, seconds / substeps, profile);
        }
        particles.forEachArray([count](const char*, auto& values) { values.resize(count); });
    }

    void archive(const Archive& archive) override
    {
        archive.field("stepsSinceSort", m_stepsSinceSort);
        std::span pressure(m_grid.pressure.at(0), m_grid.layout.count());
        if (archive.isRestoring()) {
            // The next step clears those that it does not use.
            for (int cell = 0; cell < m_grid.layout.count(); cell += stripLength) {
                m_grid.strips.requests().add(cell);
            }
            m_grid.activate();
        }
        archive.each("pressure", pressure);
    }

private:
    void substep(Particles& particles, double seconds, Profile& profile)
    {
        locateParticles(particles, m_places, m_grid);
        profile.lap("liquid: locate");
        transferToGrid(particles, m_places, m_sums, m_grid);
        profile.lap("liquid: to grid");
        m_projection.addGravity(seconds);
        m_projection.findSurface();
        profile.lap("liquid: surface");
        m_projection.applyPressure();
        profile.lap("liquid: pressure");
        m_projection.restoreVolume();
        profile.lap("liquid: volume");
        m_projection.extrapolate();
        moveParticles(m_grid, m_places, m_settings, seconds, particles);
        profile.lap("liquid: to particles");
    }

    LiquidSettings m_settings;
    WallMap m_walls;
    LiquidGrid m_grid{m_walls};
    Projection m_projection{m_grid};
    NodeSums m_sums{m_walls.layout()};
    Places m_places;
    ParticleSorter m_sorter;
    int m_stepsSinceSort = 0;
};

} // namespace

std::unique_ptr<LiquidSolver> makeApicSolver(const Barriers& barriers, LiquidSettings settings)
{
    return std::make_unique<ApicSolver>(barriers, settings);
}

} // namespace enthalpia::lab
