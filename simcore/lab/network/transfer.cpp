#include "simcore/lab/network/transfer.h"

#include "simcore/lab/network/cushion.h"
#include "simcore/lab/network/parcels.h"

#include <cmath>

namespace enthalpia::network {
namespace {

constexpr double endless = 1e30; // m³

double volumeOf(const Parcel& parcel, Phase phase)
{
    return std::max(0.0, phase == Phase::Liquid ? parcel.liquidVolume : parcel.gasVolume());
}

const Parcel& supplyOf(Joint& joint)
{
    if (joint.is(Node::Kind::Boundary)) {
        return joint.cell->content;
    }
    equilibrate(joint);
    return joint.content;
}

Parcel fromNode(Joint& joint, Phase phase, double volume)
{
    const Parcel& supply = supplyOf(joint);
    if (!joint.is(Node::Kind::Boundary)) {
        return phase == Phase::Liquid ? takeLiquid(joint.content, volume) : takeGas(joint.content, volume);
    }
    const Parcel sample = phase == Phase::Liquid ? supply.liquidPart() : supply.gasPart();
    const Parcel supplied = sample.part(sample.volume > 0.0 ? volume / sample.volume : 0.0);
    joint.outflow -= supplied.matter;
    return supplied;
}

Parcel fromPool(TrialPool& pool, double volume)
{
    const Parcel taken = takeMixed(pool.liquid, volume);
    return {taken.matter, taken.matter, taken.volume, taken.volume, taken.temperature};
}

} // namespace

void equilibrate(Volume& volume)
{
    if (!volume.flashed) {
        RiseGuess guess;
        flashCushioned(volume, {}, guess);
        volume.flashed = true;
    }
}

void settle(Volume& volume)
{
    const thermo::HeatSink sink = volume.film.sink(volume.content);
    const double passedHeat = volume.film.passedHeat();
    const bool atRest = sink.conductance == 0.0 || std::abs(sink.temperature - volume.content.temperature) < 1e-9;
    if (volume.flashed && atRest && passedHeat == 0.0) {
        return;
    }
    volume.content.matter.energy += passedHeat;
    volume.wallHeat = flashCushioned(volume, sink, volume.settling);
    volume.flashed = true;
}

Parcel boilOff(Parcel& liquid, double pressure)
{
    thermo::flash(liquid, pressure);
    return takeShares(liquid, 1.0, 0.0);
}

void flashPools(Joint& joint)
{
    const bool open = joint.is(Node::Kind::Boundary);
    double room = joint.cell->volume;
    for (TrialPool& pool : joint.pools) {
        if (!pool.flashed) {
            pool.liquid.add(pool.arrived);
            pool.arrived = {};
            pool.flashed = true;
            const Parcel gas = boilOff(pool.liquid, joint.pressure + pool.pool->head);
            pool.released += gas.matter;
            if (open) {
                joint.outflow += gas.matter;
            } else {
                joint.content.add(gas);
                joint.flashed = false;
            }
        }
        room += pool.pool->liquid.volume - pool.liquid.volume;
    }
    if (!open && room != joint.room) {
        joint.content.matter.energy += joint.pressure * (room - joint.room);
        joint.room = room;
        joint.flashed = false;
    }
}

void deliver(Circuit& circuit, const End& end, const Parcel& parcel)
{
    if (parcel.volume <= 0.0) {
        return;
    }
    Joint& joint = circuit.joints[end.joint];
    if (end.pool >= 0) {
        joint.pools[end.pool].arrived.add(parcel);
        joint.pools[end.pool].flashed = false;
    } else if (joint.is(Node::Kind::Boundary)) {
        joint.outflow += parcel.matter;
    } else {
        receive(joint, parcel);
    }
}

Parcel draw(Circuit& circuit, const End& end, double volume)
{
    Joint& joint = circuit.joints[end.joint];
    Parcel drawn;
    if (end.submerged) {
        drawn = drawPhase(circuit, end, Phase::Liquid, volume);
    }
    const auto missing = [&] { return volume - drawn.volume > 1e-12 * volume ? volume - drawn.volume : 0.0; };
    if (!joint.is(Node::Kind::Junction) && missing() > 0.0) {
        drawn.add(fromNode(joint, Phase::Gas, missing()));
    }
    if (missing() > 0.0) {
        if (joint.is(Node::Kind::Boundary)) {
            drawn.add(fromNode(joint, Phase::Liquid, missing()));
        } else {
            equilibrate(joint);
            drawn.add(takeMixed(joint.content, missing()));
        }
    }
    // A space that has filled with liquid floods all its mouths.
    for (std::size_t i = 0; i < joint.pools.size() && missing() > 0.0; ++i) {
        drawn.add(fromPool(joint.pools[i], missing()));
    }
    joint.owed += missing();
    circuit.shortage += missing();
    joint.drawnVolume += volume;
    joint.drawnMass += drawn.matter.totalMass();
    return drawn;
}

double densityAt(Circuit& circuit, const End& end)
{
    Joint& joint = circuit.joints[end.joint];
    Parcel source = supplyOf(joint);
    if (source.volume <= 0.0) {
        source = joint.cell->content;
    }
    if (end.submerged && available(circuit, end, Phase::Liquid) > 0.0) {
        source = end.pool >= 0 ? joint.pools[end.pool].liquid : source.liquidPart();
    } else if (!joint.is(Node::Kind::Junction) && source.gasVolume() > 0.0) {
        source = source.gasPart();
    }
    return source.volume > 0.0 ? source.matter.totalMass() / source.volume : circuit.airDensity;
}

double available(Circuit& circuit, const End& end, Phase phase)
{
    Joint& joint = circuit.joints[end.joint];
    if (end.submerged && end.pool >= 0 && joint.pools[end.pool].liquid.volume > 0.0) {
        return phase == Phase::Liquid ? joint.pools[end.pool].liquid.volume : 0.0;
    }
    const Parcel& supply = supplyOf(joint);
    if (joint.is(Node::Kind::Junction)) {
        return volumeOf(supply, phase);
    }
    const bool wet = end.submerged && end.pool < 0 && supply.liquidVolume > 0.0;
    if (wet != (phase == Phase::Liquid)) {
        return 0.0;
    }
    const double volume = volumeOf(supply, phase);
    return joint.is(Node::Kind::Boundary) && volume > 0.0 ? endless : volume;
}

Parcel drawPhase(Circuit& circuit, const End& end, Phase phase, double volume)
{
    Joint& joint = circuit.joints[end.joint];
    if (phase == Phase::Liquid && end.submerged && end.pool >= 0) {
        return fromPool(joint.pools[end.pool], volume);
    }
    return fromNode(joint, phase, volume);
}

} // namespace enthalpia::network
