#pragma once

#include "simcore/lab/network/circuit.h"

/// What drives and what brakes the flow in a run.
namespace enthalpia::network {

/// How far a trial is from satisfying one equation, and how far it may be.
struct Imbalance {
    double error = 0.0;
    double tolerance = 0.0;
};

bool isShut(const Run& run);

/// Pa just outside the end of a run.
inline double pressureAt(const Circuit& circuit, const End& end)
{
    return circuit.joints[end.joint].pressure + end.extraPressure;
}

/// Pa·s²/m³ that it takes to speed up the volume flow through a cell.
double inertanceOf(const PipeCell& pipe);

/// m³/s that a compressor takes in.
double compressorFlow(const Compressor& compressor, double suction, double discharge);

/// The unknown of a one-way valve that stays shut between these pressures: below zero, by how firmly it is.
double seatingOf(const OneWayValve& valve, double from, double to);

/// J that the run's device puts into a parcel on its way from the inlet to the outlet.
double deviceWork(const Circuit& circuit, const Link& link, const Parcel& parcel);

/// Pa that are left to drive the trial's flow along the march. Also sets each section's flows and weight.
Imbalance momentumBalance(const Circuit& circuit, Link& link);

} // namespace enthalpia::network
