#include "simcore/base/constants.h"
#include "simcore/lab/liquid/drag.h"
#include "simcore/lab/liquid/immersion.h"
#include "simcore/lab/liquid/layering.h"
#include "simcore/lab/liquid/particle_sorter.h"
#include "simcore/lab/liquid/projection.h"
#include "simcore/lab/liquid/surface.h"
#include "simcore/lab/liquid/time_step.h"
#include "simcore/lab/liquid/transfers.h"
#include "simcore/lab/liquid/trapped_gas.h"
#include "simcore/lab/liquid/viscosity.h"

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

        const Variety variety = particles.variety();
        if (variety.solid && !m_immersion) {
            m_immersion = std::make_unique<Immersion>(m_grid, m_settings);
        }
        if (variety.thick && !m_viscosity) {
            m_viscosity = std::make_unique<Viscosity>(m_grid);
        }
        padToWholeVectors(particles);
        m_substeps = 0;
        for (double remaining = seconds; remaining > 0.0; ++m_substeps) {
            remaining -= substep(particles, variety, remaining, profile);
        }
        particles.forEachArray([count](const char*, auto& values) { values.resize(count); });
        if (variety.thick) {
            brakeThickLiquid(particles, m_settings.drag, seconds);
        }
        if (variety.layered) {
            m_layering.step(particles, seconds);
            profile.lap("liquid: layers");
        }
    }

    void setAtmosphere(const Atmosphere& atmosphere) override { m_gas.setAtmosphere(atmosphere); }
    int substeps() const override { return m_substeps; }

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
        m_gas.archive(archive);
        m_layering.archive(archive);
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
    /// Takes the first of some equal parts of the `remaining` time, and returns its length.
    double substep(Particles& particles, Variety variety, double remaining, Profile& profile)
    {
        Immersion* immersion = variety.solid ? m_immersion.get() : nullptr;
        locateParticles(particles, m_places, m_grid);
        profile.lap("liquid: locate");
        if (immersion) {
            immersion->transfer(particles, m_places, m_sums);
        } else {
            transferToGrid(particles, m_places, m_sums, m_grid);
        }
        profile.lap("liquid: to grid");
        const double longest = std::min(longestStep(m_grid), immersion ? immersion->bodies().longestStep() : remaining);
        const double seconds = remaining / std::min<double>(mostSubsteps - m_substeps, std::ceil(remaining / longest));
        // Leapfrog: velocities are those of the middle of a step, and the very first are those of its start.
        addGravity(m_grid, std::exchange(m_started, true) ? seconds : 0.5 * seconds);
        findSurface(m_grid);
        std::vector<Projection::Partner*> partners;
        if (immersion) {
            immersion->block(particles, m_places, seconds);
            partners.push_back(immersion);
        }
        if (m_gas.find(seconds)) {
            partners.push_back(&m_gas);
        }
        m_projection.prepare(std::move(partners));
        profile.lap("liquid: surface");
        m_projection.applyPressure(seconds);
        profile.lap("liquid: pressure");
        m_projection.restoreVolume(seconds);
        profile.lap("liquid: volume");
        if (variety.thick) {
            m_viscosity->diffuse(particles, m_places, seconds);
            profile.lap("liquid: viscosity");
        }
        extrapolateIntoAir(m_grid);
        moveParticles(m_grid, m_places, m_settings, seconds, particles);
        profile.lap("liquid: to particles");
        if (immersion) {
            immersion->takeFriction();
            immersion->bodies().move(particles);
            profile.lap("liquid: bodies");
        }
        return seconds;
    }

    LiquidSettings m_settings;
    WallMap m_walls;
    LiquidGrid m_grid{m_walls};
    Projection m_projection{m_grid};
    NodeSums m_sums{m_walls.layout()};
    Places m_places;
    ParticleSorter m_sorter{m_walls.barriers().grid()};
    TrappedGas m_gas{m_grid, m_projection.chambers()};
    Layering m_layering{m_walls.barriers()};
    std::unique_ptr<Immersion> m_immersion; ///< These two carry nothing from step to step, and are made when needed.
    std::unique_ptr<Viscosity> m_viscosity;
    int m_substeps = 0;
    int m_stepsSinceSort = 0;
    bool m_started = false;
};

} // namespace

std::unique_ptr<LiquidSolver> makeApicSolver(const Barriers& barriers, LiquidSettings settings)
{
    return std::make_unique<ApicSolver>(barriers, settings);
}

} // namespace enthalpia::lab
