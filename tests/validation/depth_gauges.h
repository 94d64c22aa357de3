#pragma once

#include "tests/validation/trial.h"

namespace enthalpia::validation {

/// The depth of liquid at `x`, as a mean over a strip with soft edges.
double depthAt(const LiquidLayer& liquid, double x, double halfWidth);

/// Runs for ten periods, and in the last two follows the wave's phase along a row of gauges.
double wavelengthIn(Trial& tank, double period, double firstGauge, double rowLength);

} // namespace enthalpia::validation
