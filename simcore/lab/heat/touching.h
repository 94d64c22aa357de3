#pragma once

#include <vector>

namespace enthalpia::lab {

struct World;

/// The numbers of the surfaces that move during a run, in rising order.
std::vector<int> looseSurfaces(const World& world);

/// Lets fixed solids that touch conduct to each other: the end of a wall to the wall that it meets, walls and blocks
/// that lie face to face, and pipes that run along a wall. Call it once, when all parts are built.
void joinTouchingSolids(World& world);

} // namespace enthalpia::lab
