#pragma once

#include "simcore/scene/scene.h"

namespace enthalpia::lab {

struct World;

/// Whether two items differ in nothing but their words and live properties, so that one part serves both.
bool isBuiltAlike(const Item& a, const Item& b);

/// Lets `next`, which has just been built, go on from where `earlier` stands, and books in its ledger whatever the
/// change has brought or taken away. What the change does not touch is kept bit for bit. `earlier` is spent afterwards.
void handOver(World& earlier, World& next);

} // namespace enthalpia::lab
