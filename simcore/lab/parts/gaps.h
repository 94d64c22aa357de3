#pragma once

#include "simcore/base/text.h"

namespace enthalpia::lab {

struct World;

/// A doubt for each place where a wall's end only just misses another wall, so that a vessel is not tight.
std::vector<Problem> findGaps(const World& world);

} // namespace enthalpia::lab
