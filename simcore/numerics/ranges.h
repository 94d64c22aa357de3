#pragma once

#include "simcore/numerics/threads.h"

#include <algorithm>
#include <bit>
#include <cstddef>

namespace enthalpia {

/// A list, cut into equal ranges that are each worth handing to another thread. The cuts do not depend on the threads.
/// Their number is a power of two, so that each thread gets the same share of every list and finds it in its cache.
class Ranges {
public:
    Ranges(std::size_t length, std::size_t leastInOne)
        : m_length(length), m_count(static_cast<int>(std::bit_floor(std::max<std::size_t>(1, length / leastInOne))))
    {
    }

    int count() const { return m_count; }

    /// Calls `work(range, first, end)` for each, in any order and on any thread.
    template <typename Work>
    void forEach(const Work& work) const
    {
        forEachBlock(m_count,
                     [&](int range) { work(range, m_length * range / m_count, m_length * (range + 1) / m_count); });
    }

private:
    std::size_t m_length;
    int m_count;
};

} // namespace enthalpia
