#pragma once

#include "editor/document.h"

namespace enthalpia::benchmarks {

/// The heaviest cases of `enthalpia bench`.
QStringList largeScenes();

/// A case of `enthalpia bench`, a shipped scene or a file, changed as by `--set`. Throws InputError or FileError.
editor::Document benchedDocument(const QString& name, const QStringList& assignments);

} // namespace enthalpia::benchmarks
