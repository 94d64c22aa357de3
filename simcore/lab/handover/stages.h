#pragma once

#include "simcore/lab/handover/motions.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {

/// Two worlds, one before and one after a change.
struct Handover {
    World& earlier;
    World& next;
    Motions motions;
    bool sameWalls = false; ///< Both have the same grids and compartments.
    bool samePlan = false;  ///< And the same network.
};

/// A fluid is displaced if another has its place among the substances of the next world. This takes all of it out of
/// the earlier one but for the open air, or it would turn into that other fluid. Returns whether there was any.
bool removeDisplacedFluids(const Handover& handover);

/// Whether the earlier world's open air holds the vapour of a displaced fluid there.
bool holdsDisplacedVapour(const Handover& handover, Vec2 point);

/// Particles and drops go where their vessel goes, and out of the way of new solids.
void handOverLiquid(const Handover& handover);

/// Each stretch of a pipe keeps its state, by its share of the pipe's length.
void handOverPipes(const Handover& handover);

/// Spaces inherit by overlap, at the pressure that their gas had. The liquid must be in place.
void handOverGas(const Handover& handover);

} // namespace enthalpia::lab
