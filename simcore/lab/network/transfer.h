#pragma once

#include "simcore/lab/network/circuit.h"

/// Moving matter between the volumes of a trial. Each of these conserves mass and energy.
namespace enthalpia::network {

/// Flashes the content, if anything has changed since it last was.
void equilibrate(Volume& volume);

/// Flashes the content together with its wall. It is called once in a sweep, when the inflow has been added.
void settle(Volume& volume);

inline void receive(Volume& volume, const Parcel& parcel)
{
    if (parcel.volume > 0.0) {
        volume.content.add(parcel);
        volume.flashed = false;
    }
}

/// Flashes a pool and returns the gas that it gives off.
Parcel boilOff(Parcel& liquid, double pressure);

/// Flashes the pools with what they have caught, passes their gas to the node, and fits its room to their size.
void flashPools(Joint& joint);

/// Hands a parcel to the node or pool at the end of a run.
void deliver(Circuit& circuit, const End& end, const Parcel& parcel);

/// Takes what a run sucks in at one of its ends. The node owes what it does not have.
Parcel draw(Circuit& circuit, const End& end, double volume);

/// kg/m³ of what draw() would give.
double densityAt(Circuit& circuit, const End& end);

enum class Phase { Liquid, Gas };

/// m³ of one phase that lie against the end of a run.
double available(Circuit& circuit, const End& end, Phase phase);

/// Takes one phase, no more than is available().
Parcel drawPhase(Circuit& circuit, const End& end, Phase phase, double volume);

} // namespace enthalpia::network
