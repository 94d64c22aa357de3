#pragma once

#include "simcore/lab/contents/portion.h"
#include "simcore/lab/parts/part.h"

/// What several instruments ask of the world. Each answer is NaN where there is nothing to measure.
namespace enthalpia::lab {

/// Whether the liquid that was found around a point is enough for a probe there to lie in it.
bool isSubmerging(const World& world, const Portion& around);

/// The present `power` of a part that has this channel.
double powerOf(const Part& part);

/// The liquid that a point sees within `radius`, or right around it if that is more.
Portion liquidWithin(const World& world, Vec2 point, double radius);

/// The mean over the liquid within `radius` if the point lies in liquid, and else over the gas on its side of the
/// walls.
double meanTemperature(const World& world, Vec2 point, double radius);

/// What the item's `pipe` holds at its `position`; null if it names none. It lasts as long as the world.
const Parcel* pipeContentAt(const World& world, const Item& item);

/// Of the liquid or gas at a point.
double densityAt(const World& world, Vec2 point);

} // namespace enthalpia::lab
