#pragma once

#include "simcore/base/archive.h"
#include "simcore/base/profile.h"
#include "simcore/numerics/barriers.h"

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace enthalpia::lab {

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

    std::size_t count() const { return tag.size(); }

    /// The new particle comes last.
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
    }
};

struct LiquidSettings {
    double drag = 0.6;          ///< 1/s; it stands for the front and back walls, and fades at high speed.
    double eddyDrag = 20.0;     ///< 1/s; the same for eddies as small as a cell, which the grid itself stirs up.
    double wallFriction = 10.0; ///< 1/s on what slides along a wall: about 3ν/δ² for half a millimetre of water.
};

/// Moves particles under gravity among walls. Between steps the owner may add, remove and resize them.
class LiquidSolver {
public:
    virtual ~LiquidSolver() = default;

    virtual void step(Particles& particles, double seconds, Profile& profile) = 0;
    virtual void archive(const Archive& archive) = 0;
};

/// The grid of `barriers` has cells of two particle spacings. `barriers` must outlive the solver.
std::unique_ptr<LiquidSolver> makeApicSolver(const Barriers& barriers, LiquidSettings settings);

} // namespace enthalpia::lab
