#pragma once

#include "editor/document.h"
#include "editor/elab/json.h"

/// The object "run" of a file.
namespace enthalpia::editor {

JsonText momentToJson(const Moment& moment, const Scene& scene);

/// Throws InputError if it is damaged, or was saved with other items than those of `scene`.
Moment momentFromJson(const QJsonValue& json, const Scene& scene);

} // namespace enthalpia::editor
