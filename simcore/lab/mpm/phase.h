#pragma once

#include "simcore/lab/liquid/projection.h"
#include "simcore/lab/liquid/transfers.h"
#include "simcore/lab/mpm/stress_points.h"

namespace enthalpia::lab {

/// Sets a field on all strips. The detour lets the compiler use vectors, whatever `value(cell)` reads.
template <typename Value>
void setOnStrips(const Strips& strips, Field& field, Value value)
{
    for (const Strip& strip : strips) {
        std::array<float, stripLength> values;
        for (int lane = 0; lane < stripLength; ++lane) {
            values[lane] = value(strip.start + lane);
        }
        std::ranges::copy(values, field.at(strip.start));
    }
}

/// Calls `visit(cell)` for all cells of the strips.
template <typename Visit>
void forCellsOf(const Strips& strips, Visit visit)
{
    for (const Strip& strip : strips) {
        for (int cell = strip.start; cell < strip.start + stripLength; ++cell) {
            visit(cell);
        }
    }
}

/// Particles that share one field of velocity, on the lab's staggered grid. A move of the particles is divided into
/// many ticks, in which pressure and shear stress are advanced explicitly while the particles' weights stay as they
/// are.
class Phase {
public:
    Phase(const WallMap& walls, const LiquidSettings& settings, bool granular);

    /// The particles must be padded to whole vectors. They and their laws must last until finish().
    void gather(Particles& particles, std::span<const ShearLaw> laws);
    double longestMove() const;

    /// With `fromRest`, particles that have no pressure yet get that of the weight on them.
    void prepare(const Pace& pace, bool fromRest);

    /// The two halves of a tick.
    void accelerate();
    template <typename Outflow>
    void compress(Outflow outflow)
    {
        const Strips& strips = m_grid.strips.list();
        setOnStrips(strips, m_pushing, [&](int i) {
            const float next = std::max(m_grid.pressure[i] - m_stiffness[i] * outflow(i), m_leastPressure[i]);
            return next - m_grid.pressure[i];
        });
        finishTick();
    }

    /// Through a cell's faces, in m/s.
    float outflow(int i) const
    {
        const auto& [across, up] = m_grid.faces;
        return (across.velocity[i + 1] - across.velocity[i]) + (up.velocity[i + up.along] - up.velocity[i]);
    }

    /// Gives pressure, stress and motion back to the particles, and moves them for `seconds`.
    void finish(double seconds);

    LiquidGrid& grid() { return m_grid; }
    const LiquidGrid& grid() const { return m_grid; }
    const Particles& particles() const { return *m_particles; }
    Particles& particles() { return *m_particles; }
    std::span<const ShearLaw> laws() const { return m_laws; }
    const std::array<WallMap::Share, 4>& sharesOf(std::size_t particle) const { return m_shares[particle]; }

    /// The pressure that acts in the next tick.
    const Field& pushing() const { return m_pushing; }

    void archive(const Archive& archive);

private:
    void gatherPressure();
    void weighColumn(int bottom);
    void findGive();
    void holdDrivenFaces();
    void finishTick();
    void returnPressure();
    void brakeCrumbs();

    LiquidSettings m_settings;
    bool m_granular;
    LiquidGrid m_grid;
    Projection m_projection{m_grid};
    NodeSums m_sums;
    Places m_places;
    Particles* m_particles = nullptr;
    std::span<const ShearLaw> m_laws;
    std::vector<std::array<WallMap::Share, 4>> m_shares;
    Pace m_pace;
    StressPoints m_points;

    // All of these are zero between moves.
    std::array<Field, 2> m_give{Field(m_grid.layout), Field(m_grid.layout)};   ///< Mobility times a tick.
    std::array<Field, 2> m_travel{Field(m_grid.layout), Field(m_grid.layout)}; ///< The sum of all ticks' velocities.
    Field m_fall{m_grid.layout};                                               ///< What gravity adds in a tick.
    Field m_stiffness{m_grid.layout};
    Field m_leastPressure{m_grid.layout};
    Field m_pushing{m_grid.layout};
    Field m_firstPressure{m_grid.layout};
    Field m_knownVolume{m_grid.layout};
    Field m_shearVolume{m_grid.layout};
    Field m_firm{m_grid.layout};
};

} // namespace enthalpia::lab
