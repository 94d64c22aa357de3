#pragma once

#include "simcore/scene/registry.h"

#include <QJsonValue>

/// Property values to and from JSON.
namespace enthalpia::editor {

QJsonValue toJson(const Value& value);

/// Throws InputError for the wrong type. Ranges and references are left to `checkValue`.
Value valueFromJson(const QJsonValue& json, const Property& property);

/// A plain string counts as English, and a missing text is empty. Throws InputError.
LocalText textFromJson(const QJsonValue& json);

} // namespace enthalpia::editor
