#pragma once

#include "simcore/lab/network/circuit.h"

#include <span>

namespace enthalpia::network {

/// Makes the trial for a guess of the unknowns: visits the joints in flow order and marches each run. Whatever the
/// guess, the trial conserves mass and energy. A flow's equation is its run's momentum balance, in Pa; a pressure's is
/// the volume that does not fit its node, in m³. Flows and their errors count from a run's own start to its end.
void sweep(Circuit& circuit, std::span<const double> unknowns, std::span<double> errors, std::span<double> tolerances);

} // namespace enthalpia::network
