#include "simcore/lab/liquid/surface.h"

#include "simcore/lab/liquid/enclosures.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simcore/lab/liquid/surface.cpp"
#include <hwy/foreach_target.h>

#include "simcore/numerics/strips-inl.h"

HWY_BEFORE_NAMESPACE();
namespace enthalpia::lab::HWY_NAMESPACE {
namespace {

using namespace enthalpia::HWY_NAMESPACE;

constexpr float nearestSurface = 0.01F; ///< To a liquid cell's centre, in cells.
constexpr float settling = 0.4F;        ///< Cells per step.

/// 1 where the open face `face` leads to air in the cell `beyond`.
HWY_INLINE Floats opensToAir(const LiquidGrid& grid, const Faces& faces, int face, int beyond)
{
    return load(faces.open, face) * (all(1.0F) - load(grid.liquid, beyond));
}

void markLiquid(LiquidGrid& grid)
{

    forCells(grid.strips.list(), [&](int i) HWY_ATTR {
        store(grid.liquid, i, hn::IfThenElseZero(load(grid.fill, i) > all(surfaceFill), all(1.0F)));
    });
    // Only air under liquid is a pocket; that under a lid is a head space. One upper right corner of it will do.
    const int up = grid.layout.stride;
    for (const Strip& strip : grid.strips.list()) {
        Floats found = all(0.0F);
        std::array<float, stripLength> corners;
        for (int lane = 0; lane < stripLength; lane += lanes) {
            const int i = strip.start + lane;
            const Floats corner = (all(1.0F) - load(grid.liquid, i)) * load(grid.faces[1].open, i + up) *
                                  load(grid.liquid, i + up) *
                                  (all(1.0F) - opensToAir(grid, grid.faces[0], i + 1, i + 1));
            store(&corners[lane], corner);
            found = found + corner;
        }
        if (hn::AllFalse(floatTag, isPositive(found))) {
            continue;
        }
        for (int lane = 0; lane < stripLength; ++lane) {
            if (corners[lane] > 0.0F && grid.liquid[strip.start + lane] == 0.0F) {
                fillAirPocket(strip.start + lane, grid);
            }
        }
    }
}

/// The ghost fluid method (Gibou, Fedkiw, Cheng and Kang 2002): the pressure is zero at the surface itself, so towards
/// the air it falls over only a part of the distance between two centres.
void findMobility(const LiquidGrid& grid, Faces& faces, Field& coupling)
{
    forCells(grid.strips.list(), [&](int i) HWY_ATTR {
        const int before = i - faces.along;
        const Floats liquidSides = (load(grid.liquid, i) + load(grid.liquid, before)) * load(faces.open, i);
        const Mask submerged = liquidSides > all(1.5F);
        // Across a flat surface the two fills add up to its distance from the fuller centre, plus a half.
        // Interpolating to where the fill is a half instead makes a level near the centres chatter.
        const Floats fills = hn::Min(load(grid.fill, i), all(1.0F)) + hn::Min(load(grid.fill, before), all(1.0F));
        const Floats toSurface = hn::Max(fills - all(surfaceFill), all(nearestSurface));
        const Floats distance = hn::IfThenElse(submerged, all(1.0F), toSurface);
        // A trace of water gives a density to the faces inside an empty pocket.
        const Floats trace = all(1e-6F);
        const Floats volume = load(grid.volume, i) + load(grid.volume, before) + trace;
        const Floats mass = (load(grid.mass, i) + load(grid.mass, before)) * all(1.0F / waterDensity) + trace;
        const Floats mobility = hn::IfThenElseZero(isPositive(liquidSides), volume / (mass * distance));
        store(faces.mobility, i, mobility);
        store(coupling, i, hn::IfThenElseZero(submerged, mobility));
    });
}

void assemble(LiquidGrid& grid)
{
    findMobility(grid, grid.faces[0], grid.matrix.left);
    findMobility(grid, grid.faces[1], grid.matrix.below);
    forCells(grid.strips.list(), [&](int i) HWY_ATTR {
        Floats toAir = all(0.0F);
        for (const Faces& faces : grid.faces) {
            const int next = i + faces.along;
            toAir = toAir + load(faces.mobility, i) * (all(1.0F) - load(grid.liquid, i - faces.along)) +
                    load(faces.mobility, next) * (all(1.0F) - load(grid.liquid, next));
        }
        store(grid.matrix.anchor, i, toAir * load(grid.liquid, i));
    });
}

/// Drops that land on a pool take on its velocity a cell above it, and would hover there. This lets them sink.
HWY_INLINE Floats settlingAt(const LiquidGrid& grid, int i)
{
    const int down = grid.layout.stride;
    const Floats above = load(grid.fill, i);
    const Floats share = above / hn::Max(above + load(grid.fill, i - down), all(1e-6F));
    const Mask overLiquid = isPositive(load(grid.faces[1].mobility, i - down));
    return hn::IfThenElseZero(overLiquid, share * all(settling));
}

struct Motion {
    Floats velocity;
    Floats shift;
};

/// On faces in the air, the mean of those neighbours on the same side of all walls that border on liquid.
HWY_INLINE Motion continued(const LiquidGrid& grid, int axis, int i)
{
    const Faces& faces = grid.faces[axis];
    const Motion own{load(faces.velocity, i), load(faces.shift, i)};
    const Mask inAir = hn::AndNot(isPositive(load(faces.mobility, i)), isPositive(load(faces.open, i)));
    if (hn::AllFalse(floatTag, inAir)) {
        return own;
    }
    Floats count = all(0.0F);
    Motion sum{count, count};
    const auto include = [&](int face, Floats reachable) HWY_ATTR {
        const Floats weight = hn::IfThenElseZero(isPositive(load(faces.mobility, face)), reachable);
        count = count + weight;
        sum = {sum.velocity + weight * load(faces.velocity, face), sum.shift + weight * load(faces.shift, face)};
    };
    const Field& openAcross = grid.faces[1 - axis].open;
    const int beyond = i + faces.across;
    include(i - faces.along, all(1.0F));
    include(i + faces.along, all(1.0F));
    include(i - faces.across, hn::Max(load(openAcross, i), load(openAcross, i - faces.along)));
    include(beyond, hn::Max(load(openAcross, beyond), load(openAcross, beyond - faces.along)));

    const Mask replaced = hn::And(inAir, isPositive(count));
    const Floats share = all(1.0F) / hn::Max(count, all(1.0F));
    const Floats sinking = axis == 1 ? settlingAt(grid, i) : all(0.0F);
    return {hn::IfThenElse(replaced, sum.velocity * share, own.velocity),
            hn::IfThenElse(replaced, sum.shift * share - sinking, own.shift)};
}

void extrapolateAxis(LiquidGrid& grid, int axis)
{
    forCells(grid.strips.list(), [&](int i) HWY_ATTR {
        const Motion motion = continued(grid, axis, i);
        // Dying motion must not reach the subnormal numbers, which are slow.
        const Floats velocity = hn::IfThenElseZero(hn::Abs(motion.velocity) > all(1e-9F), motion.velocity);
        hn::StoreInterleaved2(velocity, motion.shift, floatTag, grid.faces[axis].motion.at(2 * i));
    });
}

} // namespace
} // namespace enthalpia::lab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace enthalpia::lab {

HWY_EXPORT(markLiquid);
HWY_EXPORT(assemble);
HWY_EXPORT(extrapolateAxis);

void findSurface(LiquidGrid& grid)
{
    HWY_DYNAMIC_DISPATCH(markLiquid)(grid);
    HWY_DYNAMIC_DISPATCH(assemble)(grid);
}

void extrapolateIntoAir(LiquidGrid& grid)
{
    HWY_DYNAMIC_DISPATCH(extrapolateAxis)(grid, 0);
    HWY_DYNAMIC_DISPATCH(extrapolateAxis)(grid, 1);
}

} // namespace enthalpia::lab
#endif
