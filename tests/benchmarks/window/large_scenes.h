#pragma once

#include "editor/document.h"

namespace enthalpia::benchmarks {

/// Scenes beyond the shipped ones, most in two sizes that differ tenfold.
QStringList largeScenes();

/// One of those, a shipped scene or a file, changed as by `--set`. Throws InputError or FileError.
editor::Document benchedDocument(const QString& name, const QStringList& assignments);

} // namespace enthalpia::benchmarks
