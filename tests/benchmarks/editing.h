#pragma once

#include "simcore/base/profile.h"

namespace enthalpia::benchmarks {

/// The CPU time of each of the editor's commands on a lab scene of this many items, without a window.
std::vector<Profile::Stage> measureEditing(int items);

} // namespace enthalpia::benchmarks
