#pragma once

#include "simcore/model/model.h"

namespace enthalpia::gas {

/// Molecules in two dimensions, between walls of any shape.
ModelKind gasModel();

} // namespace enthalpia::gas
