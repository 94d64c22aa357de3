#pragma once

#include "simcore/lab/setting.h"
#include "simcore/scene/scene.h"
#include "simcore/thermo/fluids.h"

namespace enthalpia::lab {

/// A property `fluid` that offers these built-in fluids, the first as its default, and the scene's own.
Property fluidProperty(std::initializer_list<std::string_view> keys);

/// The key of the mixture, whose strength the property `abv` gives.
constexpr std::string_view spiritKey = "ethanol-water";

/// For Setting::fluids. Each item of the kind `fluid` takes the place of a built-in one that no item names.
/// Throws InputError if there are too few places.
std::array<std::string, substanceCount> fluidsOf(const Scene& scene);

/// What must be in use whenever a world of that scene is built or asked. Throws InputError.
thermo::FluidSet fluidSetOf(const Scene& scene);

/// False if the item names a built-in fluid that has made way, which only an item from outside the scene can.
bool hasRoomFor(const Item& item, const Setting& setting);

/// Throws InputError unless there is room.
void checkRoomFor(const Item& item, const Setting& setting);

/// One kilogram, without energy, of what the item's property `fluid` names. Throws InputError if it has no room.
Matter kilogramNamedBy(const Item& item, const Setting& setting);

/// Whether the fluid that `item` names, if any, has the same place and the same constants in both scenes.
bool keepsItsFluid(const Item& item, const Scene& earlier, const Scene& next);

} // namespace enthalpia::lab
