#pragma once

#include "editor/tools/stage.h"

/// What lies under the pointer, and how it is shown as picked.
namespace enthalpia::editor {

using ContourTest = std::function<bool(const Contour&)>;

/// The contour that a click at `place` means. Small things come before lines, and those before what they surround.
const Contour* pick(const Stage& stage, Vec2 place, const ContourTest& accepts = {});

const Contour* pickPipe(const Stage& stage, Vec2 place);

/// The item that stands for this one: its outermost group, as far as that has not been entered.
const Item& wholeOf(const Stage& stage, const Item& item);

/// Whether the item lies in that group, at any depth.
bool isPartOf(const Layout& layout, const Item& item, std::string_view group);

void markContours(Marks& marks, const Stage& stage, const std::vector<const Contour*>& contours, Mark::Look look);

/// Outlines the selection, where the preview has it.
void markSelection(Marks& marks, const Stage& stage);

} // namespace enthalpia::editor
