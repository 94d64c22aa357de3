#pragma once

#include "editor/elab/json.h"
#include "simcore/scene/scene.h"

/// The list "items" of a file.
namespace enthalpia::editor {

/// Only the properties that were given are written, in the order of their kind.
JsonText itemsToJson(const std::vector<Item>& items);

/// Throws InputError for an unknown kind or key, or the wrong type. The rest is left to `checkScene`.
std::vector<Item> itemsFromJson(const QJsonValue& json, const Registry& registry);

} // namespace enthalpia::editor
