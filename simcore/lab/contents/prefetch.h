#pragma once

#include "simcore/lab/contents/free_liquid.h"

namespace enthalpia::lab {

/// For a loop over the particles. Their portions lie in another order, so without this it mostly waits for memory.
inline void prefetchAhead(const FreeLiquid& liquid, std::size_t particle)
{
    constexpr std::size_t ahead = 16;
    const Portion& portion = liquid.portion(std::min(particle + ahead, liquid.count() - 1));
    __builtin_prefetch(&portion);
    __builtin_prefetch(&portion.matter.energy);
    __builtin_prefetch(&portion.frozenMass);
}

} // namespace enthalpia::lab
