#pragma once

class QMenuBar;

namespace enthalpia::app {

class Canvas;
class DataPanel;
class Desk;

/// The table, new charts, the exports and the units.
void addDataMenu(QMenuBar& bar, Desk& desk, Canvas& canvas, DataPanel& panel);

} // namespace enthalpia::app
