#pragma once

#include "simcore/gas/enclosure.h"

namespace enthalpia::gas {

/// A molecule that is wedged between walls rests for the remainder of a stroke after this many bounces.
constexpr int mostBounces = 20'000;

/// Takes molecules that never meet each other up to `end`. Only those that hit something are touched.
void flyFreely(Species& species, Enclosure& enclosure, double gravity, double end, Tally& tally);

} // namespace enthalpia::gas
