// What vector kernels over strips are written with. Highway includes this once for each instruction set.
// Kernels use only operations that round alike on all of them: no fused multiply-add, no sums across lanes.
#if defined(ENTHALPIA_STRIPS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ENTHALPIA_STRIPS_INL_H
#undef ENTHALPIA_STRIPS_INL_H
#else
#define ENTHALPIA_STRIPS_INL_H
#endif

#include "simcore/numerics/ranges.h"
#include "simcore/numerics/strips.h"

#include <hwy/highway.h>

#include <array>
#include <numeric>
#include <span>

HWY_BEFORE_NAMESPACE();
namespace enthalpia::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, stripLength>;
using IntTag = hn::RebindToSigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Ints = hn::Vec<IntTag>;
using Mask = hn::Mask<FloatTag>;

constexpr FloatTag floatTag;
constexpr IntTag intTag;
constexpr int lanes = static_cast<int>(hn::MaxLanes(floatTag));

HWY_INLINE Floats all(float value)
{
    return hn::Set(floatTag, value);
}

HWY_INLINE Floats load(const float* from)
{
    return hn::LoadU(floatTag, from);
}

HWY_INLINE Floats load(const Field& field, int cell)
{
    return load(field.at(cell));
}

HWY_INLINE void store(float* to, Floats values)
{
    hn::StoreU(values, floatTag, to);
}

HWY_INLINE void store(Field& field, int cell, Floats values)
{
    store(field.at(cell), values);
}

HWY_INLINE Mask isPositive(Floats values)
{
    return values > all(0.0F);
}

inline Ranges blocksOf(const Strips& strips)
{
    constexpr std::size_t worthAThread = 1024;
    return {strips.size(), worthAThread};
}

/// Calls `work(block, strips)` for each block.
template <typename Work>
HWY_INLINE void forBlocks(const Strips& strips, const Work& work)
{
    const Ranges blocks = blocksOf(strips);
    if (blocks.count() == 1) {
        work(0, std::span(strips));
        return;
    }
    blocks.forEach([&](int block, std::size_t first, std::size_t end)
                       HWY_ATTR { work(block, std::span(strips).subspan(first, end - first)); });
}

/// Calls `kernel(cell, column, row)` for the first cell of each vector. It must not write what another call reads.
template <typename Kernel>
HWY_INLINE void forPlaces(const Strips& strips, const Kernel& kernel)
{
    forBlocks(strips, [&](int, std::span<const Strip> part) HWY_ATTR HWY_FLATTEN {
        for (const Strip strip : part) {
            for (int lane = 0; lane < stripLength; lane += lanes) {
                kernel(strip.start + lane, strip.column + lane, strip.row);
            }
        }
    });
}

/// The same for a `kernel(cell)`.
template <typename Kernel>
HWY_INLINE void forCells(const Strips& strips, const Kernel& kernel)
{
    forPlaces(strips, [&](int cell, int, int) HWY_ATTR { kernel(cell); });
}

/// The sum of what `kernel(cell)` returns, in an order that depends on the strips alone.
template <typename Kernel>
HWY_INLINE double sumOverCells(const Strips& strips, const Kernel& kernel)
{
    double firstSum = 0.0;
    std::vector<double> furtherSums(blocksOf(strips).count() - 1);
    forBlocks(strips, [&](int block, std::span<const Strip> part) HWY_ATTR HWY_FLATTEN {
        std::array<float, stripLength> sums{};
        for (const Strip strip : part) {
            for (int lane = 0; lane < stripLength; lane += lanes) {
                store(&sums[lane], load(&sums[lane]) + kernel(strip.start + lane));
            }
        }
        (block == 0 ? firstSum : furtherSums[block - 1]) = std::accumulate(sums.begin(), sums.end(), 0.0);
    });
    return std::accumulate(furtherSums.begin(), furtherSums.end(), firstSum);
}

} // namespace enthalpia::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
