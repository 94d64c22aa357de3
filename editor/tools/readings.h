#pragma once

#include "editor/tools/stage.h"

/// Showing what an item reads.
namespace enthalpia::editor {

/// "id.key"; the item's kind has channels.
std::string firstChannelOf(const Item& item);

/// A place near `target` where a caption hides little.
Vec2 captionPlaceNear(const Stage& stage, Vec2 target);

/// Gives a new instrument a readout, and a curve in a chart of the same quantity or else in a new one.
void showReading(Scene& scene, const Stage& stage, const std::string& instrument);

} // namespace enthalpia::editor
