#pragma once

#include "simcore/model/model.h"

/// What the lab offers ready-made.
namespace enthalpia::lab {

/// Adds the lab's starts, presets and apparatus.
ModelKind withReadyMade(ModelKind model);

Apparatus beaker();
Apparatus roundFlask();
Apparatus erlenmeyerFlask();
Apparatus pot();
Apparatus stopper();
Apparatus condenser();
Apparatus coil();
Apparatus cabinet();

} // namespace enthalpia::lab
