#pragma once

#include "simcore/scene/registry.h"

namespace enthalpia::app {

/// Tells displayUnit() what is being shown. See `Registry::smallAmounts`.
void suitUnitsTo(const Registry& registry);

} // namespace enthalpia::app
