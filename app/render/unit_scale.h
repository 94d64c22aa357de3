#pragma once

#include "simcore/scene/scene.h"

namespace enthalpia::app {

/// Tells displayUnit() what is being shown. See `Registry::smallAmounts`.
void suitUnitsTo(const Scene& scene);

} // namespace enthalpia::app
