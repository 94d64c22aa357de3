#include "simcore/lab/liquid/transfers.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simcore/lab/liquid/to_grid.cpp"
#include <hwy/foreach_target.h>

#include "simcore/lab/liquid/stencil-inl.h"

HWY_BEFORE_NAMESPACE();
namespace enthalpia::lab::HWY_NAMESPACE {
namespace {

/// From metres to cells on the layout. Whatever lies outside the grid ends up next to its border.
HWY_INLINE Floats inCells(Floats metres, const Grid& grid, int cells)
{
    const Floats position = metres * all(static_cast<float>(1.0 / grid.cell));
    const Floats last = all(static_cast<float>(cells) - 0.25F);
    return hn::IfThenElseZero(isPositive(position), hn::Min(position, last)) + all(1.0F);
}

void locateBatch(const Particles& particles, int first, int count, Places& places, LiquidGrid& grid)
{
    const WallMap& walls = grid.walls;
    const Grid& cells = walls.barriers().grid();
    HWY_ALIGN Indices quarters;
    for (int k = 0; k < count; k += lanes) {
        const Floats x = inCells(load(&particles.x[first + k]), cells, cells.columns);
        const Floats y = inCells(load(&particles.y[first + k]), cells, cells.rows);
        store(&places.x[first + k], x);
        store(&places.y[first + k], y);
        const Ints halfColumn = hn::ConvertTo(intTag, x + x);
        const Ints halfRow = hn::ConvertTo(intTag, y + y);
        const Ints one = hn::Set(intTag, 1);
        const Ints cell =
            hn::ShiftRight<1>(halfRow) * hn::Set(intTag, grid.layout.stride) + hn::ShiftRight<1>(halfColumn);
        hn::StoreU(hn::ShiftLeft<2>(cell) + hn::ShiftLeft<1>(halfRow & one) + (halfColumn & one), intTag, &quarters[k]);
    }
    const WallMap::Stencil* table = walls.stencils().data();
    WallMap::Stencil* stencils = &places.stencil[first];
    const ActiveStrips::Requests requests = grid.strips.requests();
    for (int k = 0; k < count; ++k) {
        int cell = quarters[k] >> 2;
        WallMap::Stencil stencil = table[quarters[k]];
        if (HWY_UNLIKELY(stencil <= WallMap::allNodes)) {
            const WallMap::Place place = walls.placeNearWall({particles.x[first + k], particles.y[first + k]});
            places.x[first + k] = place.x;
            places.y[first + k] = place.y;
            stencil = place.stencil;
            cell = grid.layout.index(static_cast<int>(place.x), static_cast<int>(place.y));
        }
        stencils[k] = stencil;
        requests.add(cell - 1);
        requests.add(cell + 1);
    }
}

void locate(const Particles& particles, Places& places, LiquidGrid& grid)
{
    forBatches(particles, [&](int first, int count) HWY_ATTR { locateBatch(particles, first, count, places, grid); });
}

/// What the particles' affine velocity is at their nodes. A particle's own velocity is that at the centroid of its
/// weights, which is not where it is if walls hide some nodes. Taking it for that would stir the liquid along slopes.
template <Nodes Lattice>
HWY_INLINE Corners velocityAtNodes(const Particles& particles, int particle, const Corners& weights)
{
    constexpr auto axis = static_cast<std::size_t>(Lattice);
    const Floats perColumn = load(&particles.affine[2 * axis][particle]);
    const Floats perRow = load(&particles.affine[2 * axis + 1][particle]);
    const Floats own = load(&(axis == 0 ? particles.u : particles.v)[particle]);
    const Floats first =
        own - perColumn * (weights.lowerRight + weights.upperRight) - perRow * (weights.upperLeft + weights.upperRight);
    return {first, first + perColumn, first + perRow, first + perColumn + perRow};
}

HWY_INLINE void addQuad(const float* quad, float* sums)
{
    constexpr hn::CappedTag<float, 4> tag;
    for (std::size_t lane = 0; lane < 4; lane += hn::Lanes(tag)) {
        hn::Store(hn::Load(tag, sums + lane) + hn::Load(tag, quad + lane), tag, sums + lane);
    }
}

/// Faces gather mass and momentum, centres volume and mass.
template <Nodes Lattice>
void scatter(const Particles& particles, const Places& places, int stride, std::size_t begin, std::size_t end,
             PartialSums& share)
{
    HWY_ALIGN Indices nodes;
    HWY_ALIGN Quads lower;
    HWY_ALIGN Quads upper;
    float* lowerSums = share.sums.at(0);
    float* upperSums = share.sums.at(4 * stride);
    Ints lowest = hn::Set(intTag, hwy::LimitsMax<std::int32_t>());
    Ints highest = hn::Zero(intTag);
    forBatches(particles, begin, end, [&](int first, int count) HWY_ATTR {
        for (int k = 0; k < count; k += lanes) {
            const int particle = first + k;
            const Footing at = footingOf<Lattice>(places, particle, stride);
            const Floats size = load(&particles.size[particle]);
            const Floats density = load(&particles.density[particle]);
            const Corners usable = whereUsable<Lattice>(bilinearWeights(at), places, particle);
            const Corners shares = usable * safeRatio(all(1.0F), usable.sum());
            const Corners weights = shares * (Lattice == Nodes::Centres ? size : size * density);
            Corners values = weights * density;
            if constexpr (Lattice != Nodes::Centres) {
                values = weights * velocityAtNodes<Lattice>(particles, particle, shares);
            }
            hn::StoreU(hn::ShiftLeft<2>(at.node), intTag, &nodes[k]);
            hn::StoreInterleaved4(weights.lowerLeft, values.lowerLeft, weights.lowerRight, values.lowerRight, floatTag,
                                  &lower[4 * k]);
            hn::StoreInterleaved4(weights.upperLeft, values.upperLeft, weights.upperRight, values.upperRight, floatTag,
                                  &upper[4 * k]);
        }
        for (int k = 0; k < count; ++k) {
            const int node = nodes[k];
            addQuad(&lower[4 * k], lowerSums + node);
            addQuad(&upper[4 * k], upperSums + node);
        }
        for (int k = 0; k < count; k += lanes) {
            lowest = hn::Min(lowest, hn::Load(intTag, &nodes[k]));
            highest = hn::Max(highest, hn::Load(intTag, &nodes[k]));
        }
    });
    share.lowest = hn::GetLane(hn::MinOfLanes(intTag, lowest)) / 4;
    share.highest = hn::GetLane(hn::MaxOfLanes(intTag, highest)) / 4 + stride + 1;
}

struct Gathered {
    Floats weight;
    Floats value;
};

/// A node's own pair follows the one that it has got from the left, so no two nodes read or clear the same sums.
HWY_INLINE void takeSums(Field& sums, int node, Gathered& total)
{
    const int first = 4 * node - 2;
    Gathered fromLeft;
    Gathered own;
    hn::LoadInterleaved4(floatTag, sums.at(first), fromLeft.weight, fromLeft.value, own.weight, own.value);
    total = {total.weight + (own.weight + fromLeft.weight), total.value + (own.value + fromLeft.value)};
    for (int part = 0; part < 4; ++part) {
        store(sums, first + part * lanes, all(0.0F));
    }
}

template <Nodes Lattice>
HWY_INLINE void setNodes(Gathered gathered, int i, LiquidGrid& grid)
{
    if constexpr (Lattice == Nodes::Centres) {
        store(grid.volume, i, gathered.weight);
        store(grid.mass, i, gathered.value);
        store(grid.fill, i, gathered.weight * load(grid.walls.inverseCapacity(), i));
    } else {
        Faces& faces = grid.faces[static_cast<int>(Lattice)];
        store(faces.velocity, i, safeRatio(gathered.value, gathered.weight) * load(faces.open, i));
    }
}

template <Nodes Lattice>
void collect(NodeSums& sums, std::size_t used, LiquidGrid& grid)
{
    forCells(grid.strips.list(), [&](int i) HWY_ATTR {
        Gathered total{all(0.0F), all(0.0F)};
        for (auto each = static_cast<std::size_t>(Lattice); each < used; each += 3) {
            if (PartialSums& share = sums[each]; i + lanes > share.lowest && i <= share.highest) {
                takeSums(share.sums, i, total);
            }
        }
        setNodes<Lattice>(total, i, grid);
    });
}

void transfer(const Particles& particles, const Places& places, NodeSums& sums, LiquidGrid& grid)
{
    // Many particles go in two halves with sums of their own, so a node adds up in one order on any number of threads.
    const std::size_t batches = batchCount(particles);
    const std::size_t shares = batches < 2 * batchesPerBlock ? 1 : 2;
    const std::size_t used = 3 * shares;
    while (sums.size() < used) {
        sums.push_back({Field(grid.layout, 4)});
    }
    const std::array lattices{scatter<Nodes::LeftFaces>, scatter<Nodes::LowerFaces>, scatter<Nodes::Centres>};
    const std::size_t blocks = shares == 1 ? 1 : used;
    forEachBlock(static_cast<int>(blocks), [&](std::size_t block) {
        for (std::size_t each = block; each < used; each += blocks) {
            const std::size_t share = each / 3;
            lattices[each % 3](particles, places, grid.layout.stride, batches * share / shares,
                               batches * (share + 1) / shares, sums[each]);
        }
    });
    collect<Nodes::LeftFaces>(sums, used, grid);
    collect<Nodes::LowerFaces>(sums, used, grid);
    collect<Nodes::Centres>(sums, used, grid);
}

} // namespace
} // namespace enthalpia::lab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace enthalpia::lab {

HWY_EXPORT(locate);
HWY_EXPORT(transfer);

void locateParticles(const Particles& particles, Places& places, LiquidGrid& grid)
{
    places.x.resize(particles.count());
    places.y.resize(particles.count());
    places.stencil.resize(particles.count());
    HWY_DYNAMIC_DISPATCH(locate)(particles, places, grid);
    grid.strips.requestNeighbouringRows();
    grid.activate();
}

void transferToGrid(const Particles& particles, const Places& places, NodeSums& sums, LiquidGrid& grid)
{
    HWY_DYNAMIC_DISPATCH(transfer)(particles, places, sums, grid);
}

} // namespace enthalpia::lab
#endif
