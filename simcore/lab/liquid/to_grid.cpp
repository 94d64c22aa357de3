#include "simcore/lab/liquid/transfers.h"

#include <ranges>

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
void scatter(const Particles& particles, const Places& places, int stride, Field& sums)
{
    HWY_ALIGN Indices nodes;
    HWY_ALIGN Quads lower;
    HWY_ALIGN Quads upper;
    const auto total = static_cast<int>(particles.count());
    float* lowerSums = sums.at(0);
    float* upperSums = sums.at(4 * stride);
    for (int first = 0; first < total; first += batchSize) {
        const int count = std::min(batchSize, total - first);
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
    }
}

struct Gathered {
    Floats weight;
    Floats value;
};

HWY_INLINE Gathered gatheredAt(const Field& sums, int node)
{
    Gathered own;
    Gathered fromLeft;
    Gathered unused;
    hn::LoadInterleaved4(floatTag, sums.at(4 * node), own.weight, own.value, unused.weight, unused.value);
    hn::LoadInterleaved4(floatTag, sums.at(4 * node - 4), unused.weight, unused.value, fromLeft.weight, fromLeft.value);
    return {own.weight + fromLeft.weight, own.value + fromLeft.value};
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
void transferLattice(const Particles& particles, const Places& places, NodeSums& allSums, LiquidGrid& grid)
{
    Field& sums = allSums.lattices[static_cast<int>(Lattice)];
    scatter<Lattice>(particles, places, grid.layout.stride, sums);
    // Backwards, since a node reads the sums of the one before it, and clears its own.
    for (const Strip& strip : std::views::reverse(grid.strips.list())) {
        for (int i = strip.start + stripLength - lanes; i >= strip.start; i -= lanes) {
            setNodes<Lattice>(gatheredAt(sums, i), i, grid);
            for (int part = 0; part < 4; ++part) {
                store(sums, 4 * i + part * lanes, all(0.0F));
            }
        }
    }
}

void transfer(const Particles& particles, const Places& places, NodeSums& sums, LiquidGrid& grid)
{
    // Threads share out the lattices, not the particles, so each node adds up in one order.
    const std::array lattices{transferLattice<Nodes::LeftFaces>, transferLattice<Nodes::LowerFaces>,
                              transferLattice<Nodes::Centres>};
    const int blocks = particles.count() < 2 * particlesPerBlock ? 1 : 3;
    forEachBlock(blocks, [&](int block) {
        for (int lattice = block; lattice < 3; lattice += blocks) {
            lattices[lattice](particles, places, sums, grid);
        }
    });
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
