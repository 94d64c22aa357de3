#pragma once

#include "simcore/model/frame.h"
#include "simcore/scene/scene.h"

namespace enthalpia::lab {

struct World;

/// The particles, with all that any view shows of them.
LiquidLayer drawLiquid(const World& world);

/// Adds the properties of the world that choose a view and its colour range.
std::vector<Property> withView(std::vector<Property> properties);

/// Sets the frame's shading and its range from those properties.
void chooseView(const Item& world, const LiquidLayer& liquid, Frame& frame);

} // namespace enthalpia::lab
