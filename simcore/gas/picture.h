#pragma once

#include "simcore/gas/world.h"
#include "simcore/model/frame.h"

namespace enthalpia::gas {

/// All but the notes and readouts.
Frame drawFrame(const World& world);

/// The gases of a scene take their colours in turn.
Colour colourOf(const World& world, const Species& species);

/// Bars for the molecules, and curves for the theory at their present temperature.
Plot histogramOf(const World& world, const Item& histogram);

} // namespace enthalpia::gas
