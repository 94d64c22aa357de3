#pragma once

#include "simcore/lab/contents/free_liquid.h"
#include "simcore/scene/scene.h"

namespace enthalpia::lab {

/// Adds the properties that say which liquid a part puts in, and how warm it is.
std::vector<Property> withLiquid(std::vector<Property> properties);

/// Adds the property `phase`, for a part that can put in ice at its melting point too.
std::vector<Property> withPhase(std::vector<Property> properties, bool solidByDefault = false);

/// One kilogram of the liquid that an item with those properties describes. Below its melting point it is frozen,
/// and it is never above its boiling point.
Portion oneKilogramOf(const Item& item, const Setting& setting);

/// Adds a doubt for each of those properties that cannot take effect as given.
void reportOnLiquid(const Item& item, const Setting& setting, std::vector<Problem>& problems);

} // namespace enthalpia::lab
