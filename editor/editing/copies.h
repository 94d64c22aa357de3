#pragma once

#include "editor/editing/operations.h"

/// What the clipboard and the palette's apparatus have in common.
namespace enthalpia::editor {

/// What copyItems() writes. Wires, readings and pipes may name items that are not among them.
std::vector<Item> copiesOf(const Scene& scene, const Ids& ids);

/// As pasteItems(), for items that have been read. Throws InputError, and then the scene is as it was.
Ids insertCopies(Scene& scene, std::vector<Item> copies, Vec2 shift);

} // namespace enthalpia::editor
