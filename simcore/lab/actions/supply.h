#pragma once

#include "simcore/lab/contents/free_liquid.h"
#include "simcore/scene/scene.h"

/// Liquid that comes into a running scene or leaves it, shared by the pointer and the devices.
namespace enthalpia::lab {

struct World;

/// The nearest of 1, 2 and 5 times a power of ten.
double roundFigure(double value);

/// m³ of a helping that suits the scene: 100 mL on a bench.
double helpingOf(const Setting& setting);

/// The live properties of a stream: those given, `flowRate` and the liquid.
std::vector<Property> withStream(std::vector<Property> properties);

/// The properties of a measured amount: those given, `mass` or `volume`, and the liquid.
std::vector<Property> withAmount(std::vector<Property> properties);

/// Lets one step's worth of a stream fall from a point.
void releaseStream(World& world, Vec2 point, const Portion& portion);

/// Whether a stream at this point has room in the scene, and is not inside a solid.
bool canPourAt(const World& world, Vec2 point);

/// Releases that volume of liquid like `sample`, and books it as having come from outside. Returns it.
Portion pourIn(World& world, Vec2 point, const Portion& sample, double volume);

/// Lays the amount that an item describes into the hollow under its `position`, and books it.
/// Returns false if there is no room.
bool addAmount(World& world, const Item& item);

/// While the cells hold the liquid: takes up to this volume from around a wet cell. Ice stays.
Portion takeLiquid(World& world, int wetCell, double volume);

} // namespace enthalpia::lab
