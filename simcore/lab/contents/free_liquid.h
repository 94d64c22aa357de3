#pragma once

#include "simcore/lab/ledger.h"
#include "simcore/lab/liquid/liquid_solver.h"
#include "simcore/lab/setting.h"

namespace enthalpia::lab {

/// Liquid alone, without gas, as a particle, a drop or a cell of the grid holds it.
struct Portion {
    static constexpr double leastVolume = 1e-13; ///< m³; less counts as dry.

    Matter matter;
    double volume = 0.0;
    double temperature = 0.0;

    /// For a parcel without gas.
    static Portion of(const Parcel& parcel) { return {parcel.matter, parcel.liquidVolume, parcel.temperature}; }
    double density() const { return matter.totalMass() / volume; }
    Parcel parcel() const { return {matter, matter, volume, volume, temperature}; }
    Portion part(double share) const { return {matter * share, volume * share, temperature}; }

    /// Volumes add, and temperatures mix by volume: near enough until the next look at the real state.
    void add(const Portion& other)
    {
        matter += other.matter;
        volume += other.volume;
        temperature += volume > 0.0 ? (other.temperature - temperature) * other.volume / volume : 0.0;
    }

    void archive(const Archive& archive);
};

/// Owns the liquid that is in no pipe: particles, each a parcel of solution.
class FreeLiquid {
public:
    static constexpr std::size_t mostParticles = 2'000'000;

    FreeLiquid(const Setting& setting, const Barriers& barriers);

    std::size_t count() const { return m_particles.count(); }
    const Particles& particles() const { return m_particles; }
    Vec2 position(std::size_t particle) const { return {m_particles.x[particle], m_particles.y[particle]}; }
    Vec2 velocity(std::size_t particle) const { return {m_particles.u[particle], m_particles.v[particle]}; }
    const Portion& portion(std::size_t particle) const { return m_portions[m_particles.tag[particle]]; }

    void add(Vec2 position, Vec2 velocity, const Portion& portion);
    void set(std::size_t particle, const Portion& portion);
    void place(std::size_t particle, Vec2 position);
    void push(std::size_t particle, Vec2 velocityChange);

    /// The last particle takes its place.
    void remove(std::size_t particle);

    /// Calls `move(Particles&, LiquidSolver&)`, which must leave the same particles, in any order.
    template <typename Move>
    void lendParticles(Move move)
    {
        move(m_particles, *m_solver);
    }

    /// For each particle, in Pa above the gas around.
    std::vector<float> pressures() const { return m_solver->pressures(m_particles); }

    /// Whether more than a few particles' worth moves faster than a fall through an eighth of a cell makes it.
    bool movesInBulk() const;

    /// The liquid within about a particle's width of a point, on its side of any wall.
    Portion around(Vec2 point) const;

    /// Replaces all particles by those of an earlier world. Among the same walls its solver goes on too.
    void takeOver(FreeLiquid& earlier, bool sameWalls);

    void count(Inventory& inventory) const;
    void archive(const Archive& archive);

private:
    const Setting* m_setting;
    const Barriers* m_barriers;
    Particles m_particles;
    std::vector<Portion> m_portions; ///< By tag, so that the solver can sort without moving them.
    std::vector<std::int32_t> m_freeTags;
    std::unique_ptr<LiquidSolver> m_solver;
};

} // namespace enthalpia::lab
