#include "simcore/base/constants.h"
#include "simcore/lab/liquid/particle_sorter.h"
#include "simcore/lab/liquid/projection.h"
#include "simcore/lab/liquid/surface.h"
#include "simcore/lab/liquid/time_step.h"
#include "simcore/lab/liquid/transfers.h"

#include <utility>

namespace enthalpia::lab {

namespace {

constexpr int stepsBetweenSorts = 8;

constexpr int mostSubsteps = 16;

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
        if (m_stepsSinceSort == 0) {
            m_sorter.sort(particles);
            profile.lap("liquid: sort");
        }
        m_stepsSinceSort = (m_stepsSinceSort + 1) % stepsBetweenSorts;

        padToWholeVectors(particles);
        double remaining = seconds;
        for (int allowed = mostSubsteps; remaining > 0.0; --allowed) {
            remaining -= substep(particles, remaining, allowed, profile);
        }
        particles.forEachArray([count](const char*, auto& values) { values.resize(count); });
    }

    void archive(const Archive& archive) override
    {
        archive.field("stepsSinceSort", m_stepsSinceSort);
        archive.field("started", m_started);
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

    std::vector<float> pressures(const Particles& particles) const override
    {
        const Grid& cells = m_walls.barriers().grid();
        std::vector<float> found(particles.count());
        for (std::size_t i = 0; i < found.size(); ++i) {
            const int home = std::max(m_walls.barriers().homeCell(particles.position(i)), 0);
            const float atCentre = m_grid.pressure[m_walls.inLayout(home)];
            const double below = atCentre == 0.0F ? 0.0 : cells.centre(home).y - particles.y[i];
            found[i] =
                static_cast<float>(atCentre * waterDensity * cells.cell + particles.density[i] * gravity * below);
        }
        return found;
    }

private:
    /// Takes the first of up to `mostParts` equal parts of the `remaining` time, and returns its length.
    double substep(Particles& particles, double remaining, int mostParts, Profile& profile)
    {
        locateParticles(particles, m_places, m_grid);
        profile.lap("liquid: locate");
        transferToGrid(particles, m_places, m_sums, m_grid);
        profile.lap("liquid: to grid");
        const double seconds = remaining / std::min<double>(mostParts, std::ceil(remaining / longestStep(m_grid)));
        // Leapfrog: velocities are those of the middle of a step, and the very first are those of its start.
        addGravity(m_grid, std::exchange(m_started, true) ? seconds : 0.5 * seconds);
        findSurface(m_grid);
        m_projection.prepare();
        profile.lap("liquid: surface");
        m_projection.applyPressure(seconds);
        profile.lap("liquid: pressure");
        m_projection.restoreVolume();
        profile.lap("liquid: volume");
        extrapolateIntoAir(m_grid);
        moveParticles(m_grid, m_places, m_settings, seconds, particles);
        profile.lap("liquid: to particles");
        return seconds;
    }

    LiquidSettings m_settings;
    WallMap m_walls;
    LiquidGrid m_grid{m_walls};
    Projection m_projection{m_grid};
    NodeSums m_sums{m_walls.layout()};
    Places m_places;
    ParticleSorter m_sorter{m_walls.barriers().grid()};
    int m_stepsSinceSort = 0;
    bool m_started = false;
};

} // namespace

std::unique_ptr<LiquidSolver> makeApicSolver(const Barriers& barriers, LiquidSettings settings)
{
    return std::make_unique<ApicSolver>(barriers, settings);
}

} // namespace enthalpia::lab
