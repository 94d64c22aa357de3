#pragma once

#include "simcore/lab/network/circuit.h"

namespace enthalpia::network {

/// Flashes a volume's content, and returns the J that the sink takes. `guess` is left for the next such flash.
///
/// In equilibrium, cold water boils off a cell's volume for each pascal below its vapour pressure, which is too sharp a
/// kink for any solve. A cushion blunts it as a bulk viscosity would: content that swells in the flash ends above the
/// pressure that it was under, by cushion · ln((new volume + cell's) / (old volume + cell's)).
/// Content at rest feels nothing.
double flashCushioned(Volume& volume, thermo::HeatSink sink, RiseGuess& guess);

} // namespace enthalpia::network
