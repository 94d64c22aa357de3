#include "simcore/lab/liquid/projection.h"

#include "simcore/base/constants.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simcore/lab/liquid/projection.cpp"
#include <hwy/foreach_target.h>

#include "simcore/numerics/strips-inl.h"

HWY_BEFORE_NAMESPACE();
namespace enthalpia::lab::HWY_NAMESPACE {
namespace {

using namespace enthalpia::HWY_NAMESPACE;

constexpr float surfaceFill = 0.5F;
constexpr float nearestSurface = 0.05F; ///< To a liquid cell's centre, in cells.
constexpr float waterDensity = 1000.0F;
constexpr float volumeGain = 0.5F; ///< The share of an error of volume that one step corrects.
constexpr float largestVolumeError = 0.5F;
constexpr float settling = 0.2F; ///< Cells per step.

void accelerate(LiquidGrid& grid, float change)
{
    Faces& faces = grid.faces[1];
    forCells(grid.strips.list(), [&](int i) HWY_ATTR {
        store(faces.velocity, i, load(faces.velocity, i) + all(change) * load(faces.open, i));
    });
}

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
        const Floats fuller = hn::Max(load(grid.fill, i), load(grid.fill, before));
        const Floats emptier = hn::Min(load(grid.fill, i), load(grid.fill, before));
        const Floats toSurface = (fuller - all(surfaceFill)) / hn::Max(fuller - emptier, all(1e-6F));
        const Floats distance = hn::IfThenElse(submerged, all(1.0F), hn::Max(toSurface, all(nearestSurface)));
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

void measureInflow(LiquidGrid& grid)
{
    forCells(grid.strips.list(), [&](int i) HWY_ATTR {
        Floats inflow = all(0.0F);
        for (const Faces& faces : grid.faces) {
            inflow = inflow + (load(faces.velocity, i) - load(faces.velocity, i + faces.along));
        }
        const Mask isLiquid = isPositive(load(grid.liquid, i));
        store(grid.source, i, hn::IfThenElseZero(isLiquid, inflow));
        store(grid.pressure, i, hn::IfThenElseZero(isLiquid, load(grid.pressure, i)));
    });
}

HWY_INLINE Floats pushOf(const Field& pressure, const Faces& faces, int i)
{
    return load(faces.mobility, i) * (load(pressure, i - faces.along) - load(pressure, i));
}

void pushByPressure(LiquidGrid& grid)
{
    for (Faces& faces : grid.faces) {
        forCells(grid.strips.list(), [&](int i) HWY_ATTR {
            store(faces.velocity, i, load(faces.velocity, i) + pushOf(grid.pressure, faces, i));
        });
    }
}

void measureCrowding(LiquidGrid& grid)
{
    forCells(grid.strips.list(), [&](int i) HWY_ATTR {
        // A cell at the surface is rightly less than full.
        const Floats least = hn::IfThenZeroElse(isPositive(load(grid.matrix.anchor, i)), all(-largestVolumeError));
        const Floats excess = hn::Clamp(load(grid.fill, i) - all(1.0F), least, all(largestVolumeError));
        store(grid.source, i, excess * all(volumeGain) * load(grid.liquid, i));
        store(grid.potential, i, all(0.0F));
    });
}

void shiftByPotential(LiquidGrid& grid)
{
    for (Faces& faces : grid.faces) {
        forCells(grid.strips.list(), [&](int i) HWY_ATTR { store(faces.shift, i, pushOf(grid.potential, faces, i)); });
    }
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

void extrapolateAxis(LiquidGrid& grid, int axis)
{
    Faces& faces = grid.faces[axis];
    const Field& openAcross = grid.faces[1 - axis].open;
    forCells(grid.strips.list(), [&](int i) HWY_ATTR {
        Floats count = all(0.0F);
        Floats velocity = all(0.0F);
        Floats shift = all(0.0F);
        const auto include = [&](int face, Floats reachable) HWY_ATTR {
            const Floats weight = hn::IfThenElseZero(isPositive(load(faces.mobility, face)), reachable);
            count = count + weight;
            velocity = velocity + weight * load(faces.velocity, face);
            shift = shift + weight * load(faces.shift, face);
        };
        const int beyond = i + faces.across;
        include(i - faces.along, all(1.0F));
        include(i + faces.along, all(1.0F));
        include(i - faces.across, hn::Max(load(openAcross, i), load(openAcross, i - faces.along)));
        include(beyond, hn::Max(load(openAcross, beyond), load(openAcross, beyond - faces.along)));

        const Mask replaced = hn::AndNot(isPositive(load(faces.mobility, i)), isPositive(count * load(faces.open, i)));
        const Floats share = all(1.0F) / hn::Max(count, all(1.0F));
        velocity = hn::IfThenElse(replaced, velocity * share, load(faces.velocity, i));
        shift = axis == 1 ? shift * share - settlingAt(grid, i) : shift * share;
        shift = hn::IfThenElse(replaced, shift, load(faces.shift, i));
        // Dying motion must not reach the subnormal numbers, which are slow.
        velocity = hn::IfThenElseZero(hn::Abs(velocity) > all(1e-9F), velocity);
        hn::StoreInterleaved2(velocity, shift, floatTag, faces.motion.at(2 * i));
    });
}

} // namespace
} // namespace enthalpia::lab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace enthalpia::lab {

HWY_EXPORT(accelerate);
HWY_EXPORT(markLiquid);
HWY_EXPORT(assemble);
HWY_EXPORT(measureInflow);
HWY_EXPORT(pushByPressure);
HWY_EXPORT(measureCrowding);
HWY_EXPORT(shiftByPotential);
HWY_EXPORT(extrapolateAxis);

void Projection::addGravity(double seconds)
{
    HWY_DYNAMIC_DISPATCH(accelerate)(m_grid, static_cast<float>(-gravity * seconds));
}

void Projection::findSurface()
{
    HWY_DYNAMIC_DISPATCH(markLiquid)(m_grid);
    HWY_DYNAMIC_DISPATCH(assemble)(m_grid);
    m_fullCompartments = m_compartments.full(m_grid.liquid);
    for (const std::span<const int> cells : m_fullCompartments) {
        m_grid.matrix.anchor[cells.front()] = 1.0F;
    }
    m_poisson.setMatrix(m_grid.matrix, m_grid.strips.list());
}

void Projection::applyPressure()
{
    HWY_DYNAMIC_DISPATCH(measureInflow)(m_grid);
    m_poisson.solve(m_grid.source, m_grid.pressure, {.absolute = 1e-3});
    HWY_DYNAMIC_DISPATCH(pushByPressure)(m_grid);
}

void Projection::restoreVolume()
{
    HWY_DYNAMIC_DISPATCH(measureCrowding)(m_grid);
    for (const std::span<const int> cells : m_fullCompartments) {
        double sum = 0.0;
        for (const int cell : cells) {
            sum += m_grid.source[cell];
        }
        for (const int cell : cells) {
            m_grid.source[cell] -= static_cast<float>(sum / static_cast<double>(cells.size()));
        }
    }
    m_poisson.solve(m_grid.source, m_grid.potential, {.absolute = 1e-4, .relative = 0.3});
    HWY_DYNAMIC_DISPATCH(shiftByPotential)(m_grid);
}

void Projection::extrapolate()
{
    HWY_DYNAMIC_DISPATCH(extrapolateAxis)(m_grid, 0);
    HWY_DYNAMIC_DISPATCH(extrapolateAxis)(m_grid, 1);
}

} // namespace enthalpia::lab
#endif
