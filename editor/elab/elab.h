#pragma once

#include "editor/document.h"

/// The `.elab` format, which docs/file-format.md describes.
namespace enthalpia::editor {

constexpr int formatVersion = 1;
constexpr qint64 largestFile = 200'000'000; ///< bytes

/// The same bytes in any locale.
QByteArray toElab(const Document& document);

/// Reads and checks a document. Throws InputError with the place and the cause.
Document fromElab(const QByteArray& bytes, std::span<const ModelKind> models = modelKinds());

/// The items of a document that may name items it does not have, such as a copy. Their values are not checked.
/// Throws InputError, also if they are of another model.
std::vector<Item> itemsFromElab(const QByteArray& bytes, const ModelKind& model);

} // namespace enthalpia::editor
