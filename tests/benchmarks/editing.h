#pragma once

#include "simcore/base/profile.h"
#include "simcore/scene/scene.h"

namespace enthalpia::benchmarks {

/// Rows of one small set-up, with a group, a joint, a device, a wire, a carried probe and a leader line.
Scene crowdedScene(std::size_t items);

/// The CPU time of each of the editor's commands on a lab scene of this many items, without a window.
std::vector<Profile::Stage> measureEditing(int items);

} // namespace enthalpia::benchmarks
