#pragma once

#include "simcore/base/archive.h"
#include "simcore/base/profile.h"
#include "simcore/base/text.h"
#include "simcore/numerics/barriers.h"

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

namespace enthalpia::lab {

/// kg/m³; the unit of density within the solvers.
constexpr float waterDensity = 1000.0F;

/// What a particle is like, as the thermal side knows it.
struct Condition {
    float frozen = 0.0F;     ///< Share of its mass. From a half on it is solid, and one body with solid neighbours.
    float viscosity = 1e-3F; ///< Pa·s
    bool stuck = false;      ///< Frozen to a cold wall: while it is solid, its whole body stays where it is.
    std::uint8_t kind = 0;   ///< The same for liquids that mix. Different kinds part into layers.
    std::uint16_t piece = 0; ///< 0 for liquid and ice. Solid particles with another number are one body for good.

    bool isSolid() const { return frozen >= 0.5F; }
    void archive(const Archive& archive);
};

/// What there is among some particles besides one thin liquid. A solver skips the work for the rest.
struct Variety {
    bool solid = false;
    bool thick = false;
    bool layered = false;
};

/// m²/s. The damping of LiquidSettings stands for all viscosities up to this one, which is above ice water's.
constexpr float thinViscosity = 2e-6F;

/// What a liquid solver moves. It may reorder the particles in any step; `tag` goes with each.
struct Particles {
    std::vector<float> x; ///< m
    std::vector<float> y;
    std::vector<float> u; ///< m/s
    std::vector<float> v;
    std::vector<float> size;    ///< Volume, with 1 for a full particle: a quarter of a cell.
    std::vector<float> density; ///< kg/m³
    std::vector<std::int32_t> tag;
    std::array<std::vector<float>, 4> affine; ///< The solver's own: du/dx, du/dy, dv/dx, dv/dy in m/s per cell.

    /// Up to eight more arrays that a solver has asked for. A new particle has 0 in each.
    std::vector<std::vector<float>> own;

    std::size_t count() const { return tag.size(); }

    const Condition& condition(std::size_t index) const { return m_conditions[index]; }
    void setCondition(std::size_t index, Condition newCondition)
    {
        m_conditions[index] = newCondition;
        m_varietyKnown = false;
    }

    std::vector<Condition>& conditionsToChange()
    {
        m_varietyKnown = false;
        return m_conditions;
    }

    Variety variety();

    Vec2 position(std::size_t index) const { return {x[index], y[index]}; }
    Vec2 velocity(std::size_t index) const { return {u[index], v[index]}; }
    void setPosition(std::size_t index, Vec2 point);
    void setVelocity(std::size_t index, Vec2 newVelocity);

    /// The new particle comes last, and is like water until setCondition().
    void add(Vec2 position, Vec2 velocity, float newSize, float newDensity, std::int32_t newTag);

    /// The last particle takes its place.
    void remove(std::size_t index);

    void archive(const Archive& archive);

    /// Calls `visit(name, array)` for everything that a particle carries.
    template <typename Visit>
    void forEachArray(Visit visit)
    {
        visit("x", x);
        visit("y", y);
        visit("u", u);
        visit("v", v);
        visit("size", size);
        visit("density", density);
        visit("tag", tag);
        visit("dudx", affine[0]);
        visit("dudy", affine[1]);
        visit("dvdx", affine[2]);
        visit("dvdy", affine[3]);
        visit("condition", m_conditions);
        constexpr std::array names{"own0", "own1", "own2", "own3", "own4", "own5", "own6", "own7"};
        for (std::size_t i = 0; i < own.size(); ++i) {
            visit(names.at(i), own[i]);
        }
    }

private:
    std::vector<Condition> m_conditions;
    Variety m_variety;
    bool m_varietyKnown = false;
};

/// The gas over the liquid.
struct Atmosphere {
    double pressure = 101325.0;              ///< Pa, where no liquid closes it off.
    std::function<double(Vec2)> temperature; ///< K at a point; the same everywhere if there is no function.
};

/// How the last step went.
struct SolverReport {
    std::optional<double> residual; ///< What the pressure solve left, as a share of the volume in one step.
    std::optional<double> iterations;
    std::optional<Message> instability; ///< Why the chosen settings cannot go on.
};

class StageRecorder;

/// Moves particles under gravity among walls. Between steps the owner may add, remove and resize them.
class LiquidSolver {
public:
    virtual ~LiquidSolver() = default;

    virtual void step(Particles& particles, double seconds, Profile& profile) = 0;
    virtual void archive(const Archive& archive) = 0;

    virtual void setAtmosphere(const Atmosphere& /*atmosphere*/) {}

    /// Until it is given null, the solver shows the stages of its steps to `recorder`. That changes no result.
    virtual void showStagesTo(StageRecorder* /*recorder*/) {}

    virtual SolverReport report() const { return {}; }

    /// Into how many parts the last step was divided.
    virtual int substeps() const = 0;

    /// For each particle, in Pa above the atmosphere.
    virtual std::vector<float> pressures(const Particles& particles) const = 0;
};

} // namespace enthalpia::lab
