#pragma once

#include "app/window/desk.h"

class QMainWindow;

namespace enthalpia::app {

class Canvas;

/// The Build switch and the commonest commands of the menus, which must be there already. The tools show while
/// building, and otherwise what the pointer can do to a run.
void addToolBars(QMainWindow& window, Desk& desk, Canvas& canvas);

} // namespace enthalpia::app
