#pragma once

#include "editor/document.h"

namespace enthalpia::app {

/// Shows a document, runs it, and returns the exit code when the window closes. It needs a QApplication.
/// Throws InputError if the scene cannot be built.
int runWindow(editor::Document document);

} // namespace enthalpia::app
