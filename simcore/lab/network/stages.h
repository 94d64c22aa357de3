#pragma once

#include "simcore/lab/network/circuit.h"

// A packed cell is one equilibrium stage. The march flashes it with the vapour from below and passes on gas only. After
// the step, the liquid that the packing cannot hold moves down by one stage. What leaves a stage either way has left
// the same flash, so a steady column is exact at any step length.
namespace enthalpia::network {

/// Condenses the head's share of the vapour in `rising`, and keeps it for trickle().
void condenseReflux(Section& head, Parcel& rising);

/// Moves each stage's surplus liquid down, and gives each head its reflux.
void trickle(Circuit& circuit, Link& link);

} // namespace enthalpia::network
