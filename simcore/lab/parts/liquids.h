#pragma once

#include "simcore/lab/contents/free_liquid.h"
#include "simcore/scene/scene.h"

namespace enthalpia::lab {

/// Adds the properties that say which liquid a part puts in, and how warm it is.
std::vector<Property> withLiquid(std::vector<Property> properties);

/// One kilogram of the liquid that an item with those properties describes.
Portion oneKilogramOf(const Item& item, const Setting& setting);

} // namespace enthalpia::lab
