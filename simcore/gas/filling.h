#pragma once

#include "simcore/gas/world.h"

namespace enthalpia::gas {

/// A velocity from the Maxwell distribution.
Vec2 thermalVelocity(const Species& species, double temperature, Dice& dice);

/// Adds or removes molecules until a species has the count of its item. New ones have exactly the item's temperature.
/// They join the others, or else fill the item's space. Throws InputError if that is a sliver.
void fillToCount(World& world, Species& species);

/// Throws InputError if the scene could not start, since a gas has no room.
void checkRoomAtStart(const Scene& scene);

/// Scales the speeds so that the species has exactly that temperature.
void setTemperature(World& world, Species& species, double temperature);

} // namespace enthalpia::gas
