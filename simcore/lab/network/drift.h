#pragma once

#include "simcore/lab/network/circuit.h"

namespace enthalpia::network {

/// Lets liquid sink and gas rise in the accepted trial, by swapping equal volumes, where the march has not done so:
/// against its direction, and out of the node at the top of a falling run.
void drift(Circuit& circuit);

} // namespace enthalpia::network
