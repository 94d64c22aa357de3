#pragma once

#include "tests/benchmarks/window/watching.h"

namespace enthalpia::benchmarks {

/// The columns that the following print: wall time, CPU time of the window's thread, and that of all others.
QStringList commandHeadings();

// Each command is timed until its result is on the screen.
void timeEditing(Watched& watched);
void timeRunCommands(Watched& watched); ///< Views, exports, rewinding, saved runs and the methods' windows.
void timeCharts(Watched& watched);
void timeIdling(const QString& name);

} // namespace enthalpia::benchmarks
