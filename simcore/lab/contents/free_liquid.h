#pragma once

#include "simcore/lab/contents/portion.h"
#include "simcore/lab/ledger.h"
#include "simcore/lab/liquid/liquid_solver.h"
#include "simcore/lab/setting.h"

#include <span>

namespace enthalpia::lab {

/// m; such that 20,000 would fill a scene of this size.
inline double automaticParticleSize(Vec2 scene)
{
    return std::sqrt(scene.x * scene.y / 20'000.0);
}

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

    /// The same for an owner that has just found the portion's state.
    void set(std::size_t particle, const Portion& portion, Condition condition, float density)
    {
        m_totals.reset();
        m_particles.setCondition(particle, condition);
        setAmount(particle, portion, density);
    }

    /// Calls `work(set)`, which may call `set` as above from several threads, for different particles.
    template <typename Work>
    void setMany(const Work& work)
    {
        m_totals.reset();
        const std::span<Condition> conditions = m_particles.conditionsToChange();
        work([&](std::size_t particle, const Portion& portion, Condition condition, float density) {
            conditions[particle] = condition;
            setAmount(particle, portion, density);
        });
    }

    void place(std::size_t particle, Vec2 position);
    void push(std::size_t particle, Vec2 velocityChange);

    /// The last particle takes its place.
    void remove(std::size_t particle);

    /// Calls `move(Particles&, LiquidSolver&)`, which must leave the same particles, in any order.
    template <typename Move>
    void lendParticles(Move move)
    {
        m_totals.reset();
        move(m_particles, solver());
    }

    /// For each particle, in Pa above the gas around.
    std::vector<float> pressures() const
    {
        return count() > 0 ? solver().pressures(m_particles) : std::vector<float>();
    }

    SolverReport solverReport() const { return m_solver ? m_solver->report() : SolverReport(); }

    /// Whether more than a few particles' worth moves faster than a fall through an eighth of a cell makes it.
    bool movesInBulk() const;

    /// The particles in a square that reaches so far from a point in each direction.
    std::vector<std::size_t> near(Vec2 point, double reach) const;

    /// The liquid within about a particle's width of a point, on its side of any wall.
    Portion around(Vec2 point) const;

    /// Replaces all particles by those of an earlier world. Among the same walls its solver goes on too.
    void takeOver(FreeLiquid& earlier, bool sameWalls);

    struct Totals {
        Inventory held;
        std::array<double, substanceCount> moment{}; ///< Σ m·y
    };
    const Totals& totals() const;

    void count(Inventory& inventory) const { inventory.add(totals().held); }
    void archive(const Archive& archive);

private:
    void setAmount(std::size_t particle, const Portion& portion, float density)
    {
        m_portions[m_particles.tag[particle]] = portion;
        m_particles.size[particle] = static_cast<float>(portion.volume * m_perParticleVolume);
        m_particles.density[particle] = density;
    }

    /// Made when it is first needed: a scene that is being drawn is built anew for every move of the pointer.
    LiquidSolver& solver() const;

    const Setting* m_setting;
    const Barriers* m_barriers;
    double m_perParticleVolume;
    Particles m_particles;
    std::vector<Portion> m_portions; ///< By tag, so that the solver can sort without moving them.
    std::vector<std::int32_t> m_freeTags;
    mutable std::unique_ptr<LiquidSolver> m_solver;
    mutable std::optional<Totals> m_totals; ///< Many instruments ask for them.
};

} // namespace enthalpia::lab
