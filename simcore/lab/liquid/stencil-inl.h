// What both directions of transfer share. Highway includes this once for each instruction set.
#if defined(ENTHALPIA_STENCIL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ENTHALPIA_STENCIL_INL_H
#undef ENTHALPIA_STENCIL_INL_H
#else
#define ENTHALPIA_STENCIL_INL_H
#endif

#include "simcore/lab/liquid/transfers.h"
#include "simcore/numerics/strips-inl.h"

HWY_BEFORE_NAMESPACE();
namespace enthalpia::lab::HWY_NAMESPACE {

using namespace enthalpia::HWY_NAMESPACE;

/// Particles go through in batches: arithmetic a vector at a time, then memory a particle at a time, four floats wide.
/// That is several times as fast as gather and scatter instructions.
constexpr int batchSize = 64;
using Quads = std::array<float, 4 * batchSize>;
using Indices = std::array<std::int32_t, batchSize>;

/// With fewer, waking another thread costs more than it saves.
constexpr std::size_t batchesPerBlock = 384;

inline std::size_t batchCount(const Particles& particles)
{
    return (particles.count() + batchSize - 1) / batchSize;
}

/// Calls `work(first, count)` for each batch from `begin` to before `end`.
template <typename Work>
HWY_INLINE void forBatches(const Particles& particles, std::size_t begin, std::size_t end, const Work& work)
{
    const int stop = static_cast<int>(std::min(particles.count(), end * batchSize));
    for (int first = static_cast<int>(begin) * batchSize; first < stop; first += batchSize) {
        work(first, std::min(batchSize, stop - first));
    }
}

/// The same for all batches, on several threads if there are many.
template <typename Work>
HWY_INLINE void forBatches(const Particles& particles, const Work& work)
{
    Ranges(batchCount(particles), batchesPerBlock).forEach([&](int, std::size_t begin, std::size_t end) HWY_ATTR {
        forBatches(particles, begin, end, work);
    });
}

/// Where particles lie among the nodes of a lattice.
struct Footing {
    Ints node;    ///< The one to the lower left.
    Floats right; ///< Of that node, in cells.
    Floats up;
};

template <Nodes Lattice>
HWY_INLINE Footing footingOf(const Places& places, int particle, int stride)
{
    const Floats x = load(&places.x[particle]) - all(Lattice == Nodes::LeftFaces ? 0.0F : 0.5F);
    const Floats y = load(&places.y[particle]) - all(Lattice == Nodes::LowerFaces ? 0.0F : 0.5F);
    const Ints column = hn::ConvertTo(intTag, x);
    const Ints row = hn::ConvertTo(intTag, y);
    // A node without weight would get no velocity, and yet enter the gradient.
    const Floats least = all(1e-4F);
    return {row * hn::Set(intTag, stride) + column, hn::Max(x - hn::ConvertTo(floatTag, column), least),
            hn::Max(y - hn::ConvertTo(floatTag, row), least)};
}

/// A value for each of the four nodes around a particle.
struct Corners {
    Floats lowerLeft;
    Floats lowerRight;
    Floats upperLeft;
    Floats upperRight;

    HWY_INLINE Floats sum() const { return (lowerLeft + lowerRight) + (upperLeft + upperRight); }

    HWY_INLINE Corners operator*(const Corners& other) const
    {
        return {lowerLeft * other.lowerLeft, lowerRight * other.lowerRight, upperLeft * other.upperLeft,
                upperRight * other.upperRight};
    }

    HWY_INLINE Corners operator*(Floats factor) const { return *this * Corners{factor, factor, factor, factor}; }
};

/// `values` with zero at the nodes that walls hide from the particles.
template <Nodes Lattice>
HWY_INLINE Corners whereUsable(const Corners& values, const Places& places, int particle)
{
    const Ints stencil = hn::LoadU(intTag, &places.stencil[particle]);
    const auto keep = [&](int node, Floats value) HWY_ATTR {
        const Ints bit = hn::Set(intTag, 1 << (WallMap::firstBit(Lattice) + node));
        return hn::IfThenElseZero(hn::RebindMask(floatTag, hn::TestBit(stencil, bit)), value);
    };
    return {keep(0, values.lowerLeft), keep(1, values.lowerRight), keep(2, values.upperLeft),
            keep(3, values.upperRight)};
}

HWY_INLINE Corners bilinearWeights(const Footing& at)
{
    const Floats left = all(1.0F) - at.right;
    const Floats down = all(1.0F) - at.up;
    return {left * down, at.right * down, left * at.up, at.right * at.up};
}

/// `dividend / divisor` for a divisor that is zero only together with what the result will multiply.
HWY_INLINE Floats safeRatio(Floats dividend, Floats divisor)
{
    return dividend / hn::Max(divisor, all(1e-20F));
}

} // namespace enthalpia::lab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
