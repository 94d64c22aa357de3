#pragma once

#include "simcore/scene/scene.h"

namespace enthalpia::app {

/// Whether charts made for one scene also fit the other: the same columns, charts and names of curves.
bool haveSameCharts(const Scene& a, const Scene& b);

bool differOnlyInCharts(Scene a, Scene b);

} // namespace enthalpia::app
