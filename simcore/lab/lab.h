#pragma once

#include "simcore/model/model.h"

namespace enthalpia::lab {

/// The model `lab`: walls, pipes and devices with real fluids in them.
ModelKind labModel();

} // namespace enthalpia::lab
