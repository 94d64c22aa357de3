#pragma once

#include "app/cli/outputs.h"
#include "app/cli/runner.h"
#include "app/cli/settings.h"

namespace enthalpia::cli {

/// Runs every combination of the settings, side by side on threadCount() threads, and writes one table in their order.
/// Returns the exit code. Throws InputError before any run starts if one of them cannot be built.
int runSweep(const RunOrder& order, const Settings& settings, const Outputs& outputs);

} // namespace enthalpia::cli
