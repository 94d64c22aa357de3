#pragma once

#include "editor/tools/survey.h"

/// Which way a compressor or a pump drives the flow.
namespace enthalpia::editor {

/// Of length 1, for a kind with trait::isDirected.
Vec2 flowDirectionOf(const Survey& survey, const Item& device);

/// Turns the directed devices among these around.
void flipDevices(Scene& scene, const Ids& ids);

/// Once an edit has first given a device a closed loop with a throttle and a coil between walls, this turns it to draw
/// from that coil, as in a fridge. Later it stays as the user has it. Returns whether there was such a device.
bool aimDevices(Scene& scene, const Survey& before, const Registry& registry);

} // namespace enthalpia::editor
