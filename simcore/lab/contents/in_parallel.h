#pragma once

#include "simcore/numerics/ranges.h"
#include "simcore/thermo/substances.h"

#include <utility>

namespace enthalpia::lab {

inline Ranges rangesOfParticles(std::size_t count)
{
    return {count, 8192};
}

/// Calls `work(index)` for each of `count` wet cells, on any thread, with the caller's fluids.
template <typename Work>
void forCellsInParallel(std::size_t count, const Work& work)
{
    const thermo::Substances* fluids = &thermo::substances();
    Ranges(count, 2048).forEach([&](int, std::size_t first, std::size_t end) {
        const thermo::Substances* before = std::exchange(thermo::substancesOfThread(), fluids);
        for (std::size_t i = first; i < end; ++i) {
            work(static_cast<int>(i));
        }
        thermo::substancesOfThread() = before;
    });
}

} // namespace enthalpia::lab
