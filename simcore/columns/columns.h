#pragma once

#include "simcore/model/model.h"

namespace enthalpia::columns {

/// Water in a row of columns, as a cellular automaton. A step counts as one second.
ModelKind columnsModel();

Registry columnsRegistry();

} // namespace enthalpia::columns
