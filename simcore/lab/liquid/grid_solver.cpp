// PIC, FLIP and APIC, which differ only in the transfer back to the particles.
#include "simcore/lab/liquid/air_phase.h"
#include "simcore/lab/liquid/drag.h"
#include "simcore/lab/liquid/film.h"
#include "simcore/lab/liquid/grid_stages.h"
#include "simcore/lab/liquid/immersion.h"
#include "simcore/lab/liquid/layering.h"
#include "simcore/lab/liquid/particle_sorter.h"
#include "simcore/lab/liquid/projection.h"
#include "simcore/lab/liquid/spacing.h"
#include "simcore/lab/liquid/stability.h"
#include "simcore/lab/liquid/surface.h"
#include "simcore/lab/liquid/time_step.h"
#include "simcore/lab/liquid/transfers.h"
#include "simcore/lab/liquid/trapped_gas.h"
#include "simcore/lab/liquid/viscosity.h"
#include "simcore/numerics/restored.h"

#include <utility>

namespace enthalpia::lab {

namespace {

constexpr int stepsBetweenSorts = 8;

constexpr int mostSubsteps = 16;

/// By this factor the automatic time step stays below the stable one.
constexpr double safetyOfSteps = 2.0;

/// Some ten times what the automatic number of iterations leaves in a splash.
constexpr double mostResidual = 0.05;

/// Fills up the last vector with weightless copies of the last particle.
void padToWholeVectors(Particles& particles)
{
    const std::size_t count = particles.count();
    const std::size_t padded = (count + stripLength - 1) / stripLength * stripLength;
    particles.size.resize(padded, 0.0F);
    particles.forEachArray([padded](const char*, auto& values) { values.resize(padded, values.back()); });
}

class GridSolver final : public LiquidSolver {
public:
    GridSolver(const Barriers& barriers, Transfer transfer, LiquidSettings settings)
        : m_transfer(transfer), m_settings(settings), m_walls(barriers)
    {
        if (settings.air) {
            m_air = std::make_unique<AirPhase>(m_grid, m_projection.chambers(), settings.surfaceTension);
            m_spacing = std::make_unique<Spacing>(barriers);
        }
    }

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
            m_viscosity = std::make_unique<Viscosity>(m_grid, m_settings.air);
        }
        padToWholeVectors(particles);
        m_substeps = 0;
        for (double remaining = seconds; remaining > 0.0; ++m_substeps) {
            remaining -= substep(particles, variety, remaining, profile);
        }
        particles.forEachArray([count](const char*, auto& values) { values.resize(count); });
        if (m_spacing) {
            m_spacing->even(particles);
            profile.lap("liquid: spacing");
        }
        if (variety.thick) {
            brakeThickLiquid(particles, m_settings.drag, seconds);
        }
        if (variety.layered) {
            m_layering.step(particles, seconds);
            profile.lap("liquid: layers");
        }
    }

    void setAtmosphere(const Atmosphere& atmosphere) override { m_gas.setAtmosphere(atmosphere); }
    void showStagesTo(StageRecorder* recorder) override { m_recorder = recorder; }
    SolverReport report() const override { return m_report; }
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
        expectWithin(archive, "pressure", pressure, beyond::anything);
        m_gas.archive(archive);
        m_layering.archive(archive);
        archiveReport(m_report, archive);
        // The air may have been switched on or off since.
        bool hasAir = m_air != nullptr;
        archive.field("hasAir", hasAir);
        if (hasAir && m_air) {
            archive.field("air", *m_air);
        }
    }

    std::vector<float> pressures(const Particles& particles) const override
    {
        const Grid& cells = m_walls.barriers().grid();
        std::vector<float> found(particles.count());
        for (std::size_t i = 0; i < found.size(); ++i) {
            const int home = std::max(m_walls.barriers().homeCell(particles.position(i)), 0);
            const float atCentre = m_grid.pressure[m_walls.inLayout(home)];
            const double below = atCentre == 0.0F ? 0.0 : cells.centre(home).y - particles.y[i];
            found[i] = static_cast<float>(atCentre * waterDensity * cells.cell +
                                          particles.density[i] * m_settings.gravity * below);
        }
        return found;
    }

private:
    /// Takes the first of some equal parts of the `remaining` time, and returns its length.
    double substep(Particles& particles, Variety variety, double remaining, Profile& profile)
    {
        Immersion* immersion = variety.solid ? m_immersion.get() : nullptr;
        gather(particles, immersion, profile);
        const int parts = partsOf(remaining, immersion);
        if (m_report.instability) {
            return remaining;
        }
        const double seconds = remaining / parts;
        // Leapfrog: velocities are those of the middle of a step, and the very first are those of its start.
        const double fall = m_settings.gravity * (std::exchange(m_started, true) ? seconds : 0.5 * seconds);
        findSurface(m_grid);
        std::optional<GridStages> stages;
        if (m_recorder != nullptr && m_substeps == 0) {
            stages.emplace(*m_recorder, m_grid, m_places, particles);
            stages->gathered(fall);
            stages->forces(seconds, fall);
        }
        if (m_transfer == Transfer::Flip) {
            noteDifferences(m_grid, m_places, particles);
            m_report.instability = checkNoise(particles, m_settings.flipBlend, m_grid.cell());
            profile.lap("liquid: to particles");
        }
        addGravity(m_grid, fall);
        if (immersion) {
            immersion->block(particles, m_places, seconds);
        }
        project(immersion, seconds, stages, profile);
        if (variety.thick) {
            m_viscosity->diffuse(particles, m_places, seconds);
            profile.lap("liquid: viscosity");
        }
        if (variety.thick && stages) {
            stages->viscosity();
        }
        const Particles before = stages ? particles : Particles();
        extrapolateIntoAir(m_grid);
        moveParticles(m_grid, m_places, m_transfer, m_settings, seconds, particles);
        profile.lap("liquid: to particles");
        if (immersion) {
            immersion->takeFriction();
            immersion->bodies().move(particles);
            shedFilmOnIce(particles, immersion->bodies().all(), m_settings.gravity, seconds, m_walls.barriers());
            profile.lap("liquid: bodies");
        }
        if (stages) {
            stages->moved(before, m_transfer, m_settings.flipBlend, seconds, parts);
        }
        return seconds;
    }

    void gather(Particles& particles, Immersion* immersion, Profile& profile)
    {
        if (m_air) {
            m_air->requestAllCells();
        }
        locateParticles(particles, m_places, m_grid);
        profile.lap("liquid: locate");
        if (immersion) {
            immersion->transfer(particles, m_places, m_sums);
        } else {
            transferToGrid(particles, m_places, m_sums, m_grid);
        }
        profile.lap("liquid: to grid");
    }

    /// Into how many substeps to divide the `remaining` time. It reports a chosen time step that is unstable.
    int partsOf(double remaining, Immersion* immersion)
    {
        double longest = longestStep(m_grid, m_settings.gravity);
        longest = immersion ? std::min(longest, immersion->bodies().longestStep()) : longest;
        const std::optional<int> chosen = chosenSubsteps(m_settings, remaining);
        if (!chosen) {
            longest = m_air ? std::min(longest, m_air->longestStep()) : longest;
            return static_cast<int>(std::clamp<double>(std::ceil(remaining / longest), 1, mostSubsteps - m_substeps));
        }
        if (remaining / *chosen > safetyOfSteps * longest) {
            m_report.instability = timeStepTooLong(
                remaining / *chosen, safetyOfSteps * longest,
                SIM_TEXT("Lab", "In one step, liquid must not fall by much of a cell, nor jump an opening or a body."));
        }
        return *chosen;
    }

    void project(Immersion* immersion, double seconds, std::optional<GridStages>& stages, Profile& profile)
    {
        std::vector<Projection::Partner*> partners;
        if (immersion) {
            partners.push_back(immersion);
        }
        if (m_air) {
            m_air->join(seconds);
            partners.push_back(m_air.get());
        } else if (m_gas.find(seconds)) {
            partners.push_back(&m_gas);
        }
        m_projection.prepare(std::move(partners));
        profile.lap("liquid: surface");
        if (stages) {
            stages->divergenceBefore();
        }
        const SolverReport solved = m_projection.applyPressure(seconds, m_settings);
        m_report = {solved.residual, solved.iterations, m_report.instability};
        profile.lap("liquid: pressure");
        if (const double residual = m_report.residual.value_or(0.0); m_settings.iterations && residual > mostResidual) {
            m_report.instability = tooFewIterations(*m_settings.iterations, residual);
        }
        if (stages) {
            stages->projected(m_report);
        }
        m_projection.restoreVolume(seconds, m_settings);
        if (m_air) {
            m_air->leave();
        }
        profile.lap("liquid: volume");
    }

    Transfer m_transfer;
    LiquidSettings m_settings;
    WallMap m_walls;
    LiquidGrid m_grid{m_walls};
    Projection m_projection{m_grid};
    NodeSums m_sums;
    Places m_places;
    ParticleSorter m_sorter{m_walls.barriers().grid()};
    TrappedGas m_gas{m_grid, m_projection.chambers()};
    Layering m_layering{m_walls.barriers(), m_settings.gravity};
    std::unique_ptr<Immersion> m_immersion; ///< These two carry nothing from step to step, and are made when needed.
    std::unique_ptr<Viscosity> m_viscosity;
    std::unique_ptr<AirPhase> m_air;
    std::unique_ptr<Spacing> m_spacing;
    StageRecorder* m_recorder = nullptr;
    SolverReport m_report;
    int m_substeps = 0;
    int m_stepsSinceSort = 0;
    bool m_started = false;
};

} // namespace

std::unique_ptr<LiquidSolver> makeApicSolver(const Barriers& barriers, LiquidSettings settings)
{
    return std::make_unique<GridSolver>(barriers, Transfer::Apic, settings);
}

std::unique_ptr<LiquidSolver> makePicSolver(const Barriers& barriers, LiquidSettings settings)
{
    return std::make_unique<GridSolver>(barriers, Transfer::Pic, settings);
}

std::unique_ptr<LiquidSolver> makeFlipSolver(const Barriers& barriers, LiquidSettings settings)
{
    return std::make_unique<GridSolver>(barriers, Transfer::Flip, settings);
}

} // namespace enthalpia::lab
