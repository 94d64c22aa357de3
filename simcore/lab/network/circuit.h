#pragma once

#include "simcore/lab/network/film.h"
#include "simcore/lab/network/network.h"

#include <vector>

/// The solver's view of one separate circuit. The owner's cells hold the state at the start of a step; a sweep writes
/// a trial of its end here, and commit() hands the accepted one back.
namespace enthalpia::network {

constexpr double lowestPressure = 100.0; ///< Pa
constexpr double highestPressure = 2e8;  ///< Pa

/// Where the search for a cushioned flash's pressure starts.
struct RiseGuess {
    double rise = 0.0;  ///< Pa
    double slope = 1.0; ///< Of the search's error.
};

/// What pipe cells and nodes have in common.
struct Volume {
    Cell* cell = nullptr;
    Fluid fluid;
    Film film;
    RiseGuess settling; ///< From the last sweep of this step.

    /// m³ of content that did not fit after the last step. It is given up over a short time, so that every step
    /// starts from a state that fits, and a solve that missed does not explode.
    double slack = 0.0;

    // The trial
    Parcel content;
    double pressure = 0.0; ///< What the circuit puts on it.
    double cushion = 0.0;  ///< The circuit's, or 0 for a Space.
    double surge = 0.0;    ///< Pa by which the cushion holds the content above `pressure`
    double capacity = 0.0; ///< m³ that it holds at this pressure, slack included
    double wallHeat = 0.0; ///< J from the content to the wall
    bool flashed = false;  ///< Whether `content` is in equilibrium at ownPressure().

    double ownPressure() const { return pressure + surge; }
};

struct PhaseVolumes {
    double liquid = 0.0; ///< m³
    double gas = 0.0;    ///< m³
};

/// A pipe cell. Its signed values count along the march.
struct Section : Volume {
    double rise = 0.0;
    double area = 0.0;
    double position = 0.0;     ///< The share of the run's resistance that lies before its middle.
    double driftSpeed = 0.0;   ///< m/s at which liquid sinks through gas on this slope
    double sinkingSpeed = 0.0; ///< m/s at which it does so through the far face; negative if it lags behind.
    double inertance = 0.0;
    double oldVolumeFlow = 0.0;
    double oldWeight = 0.0; ///< Pa that its content weighed in the last step

    // The trial
    double carrySpeed = 0.0; ///< m/s at which the flow would carry liquid on the level
    double massFlow = 0.0;
    double volumeFlow = 0.0;
    double weight = 0.0;
    double dueLiquid = 0.0; ///< m³ that it should keep. It keeps another amount if the wrong phase was lent.
    PhaseVolumes lent;      ///< What has left through its far face ahead of the march, in a cut run.

    // The trial of a stage; see Packing.
    Parcel reflux;
    Matter overhead;
    double cooling = 0.0;

    PipeCell& pipe() const { return *static_cast<PipeCell*>(cell); }
    bool isStage() const { return pipe().packing.holdUp > 0.0 && rise != 0.0; }
};

struct TrialPool {
    Pool* pool = nullptr;
    double heldBack = 0.0; ///< J of its superheat that are saved for the later steps of this advance()

    Parcel liquid;
    Parcel arrived;
    Matter released;
    bool flashed = false;
};

/// A rate of change that has held for two steps: the smaller of the last two, or 0 if they disagree in sign.
struct Trend {
    double rate = 0.0;
    double last = 0.0;

    void note(double latest)
    {
        rate = std::clamp(latest, std::min(last, 0.0), std::max(last, 0.0));
        last = latest;
    }

    void archive(const Archive& archive)
    {
        archive.field("rate", rate);
        archive.field("last", last);
    }
};

/// A node. A Boundary has a Joint in each circuit that touches it.
struct Joint : Volume {
    int index = 0;    ///< Among the network's nodes.
    int unknown = -1; ///< The place of its pressure among the unknowns; a Boundary has none.
    double bore = 0.0;
    double massFlow = 0.0; ///< kg/s drawn from it in the last step
    double oldSurge = 0.0;
    Trend pressureTrend;
    std::vector<TrialPool> pools;

    // The trial
    double room = 0.0;   ///< m³ for `content`
    double owed = 0.0;   ///< m³ that runs asked for when it had no more
    double leeway = 0.0; ///< m³ by which its content may miss its volume while nothing flows
    double drawnVolume = 0.0;
    double drawnMass = 0.0;
    Matter outflow;

    Node& node() const { return *static_cast<Node*>(cell); }
    double oldPressure() const { return cell->pressure - oldSurge; }
    bool is(Node::Kind kind) const { return node().kind == kind; }
};

/// A Port, with indices into the circuit's joints and the joint's pools.
struct End {
    int joint = 0;
    int pool = -1;
    bool submerged = false;
    double extraPressure = 0.0;
};

/// A run, turned so that it is marched from `inlet` to `outlet`. Its signed values count that way.
struct Link {
    int index = 0; ///< Among the network's runs.
    Run* run = nullptr;
    End inlet;
    End outlet;
    std::vector<Section> sections;
    double volume = 0.0;
    bool reversed = false;
    bool shut = false;
    bool cut = false;      ///< It closes a loop: a sweep visits its outlet before its inlet.
    int unknown = -1;      ///< The place of its flow among the unknowns, unless that follows from the pressures.
    double inflow = 0.0;   ///< m³/s at the inlet in the last step
    double outflow = 0.0;  ///< m³/s at the outlet in the last step
    double guess = 0.0;    ///< m³/s at the inlet, where the next solve starts
    double lendable = 1.0; ///< The share of its reserve that it may lend in a step when it is cut.

    // The trial
    double flow = 0.0;          ///< m³/s at the inlet
    double seating = 0.0;       ///< In a one-way valve, the part of its unknown below zero: how firmly it is shut.
    std::vector<double> passed; ///< m³ through each face, from the inlet to the outlet
    Matter entered;             ///< At the inlet.
    Matter left;                ///< At the outlet.
    double density = 0.0;       ///< Of what a device passes.
    double work = 0.0;

    double sign() const { return reversed ? -1.0 : 1.0; }
    const OneWayValve* oneWayValve() const { return std::get_if<OneWayValve>(&run->device); }
    void turnRound();

    /// Whether the pipe rises on both sides of a face. Nothing drifts across it, or a puddle would pump for ever.
    bool isDip(std::size_t face) const
    {
        return face > 0 && face < sections.size() && sections[face - 1].rise < 0.0 && sections[face].rise > 0.0;
    }
};

struct Circuit {
    std::vector<Joint> joints;
    std::vector<Link> links;
    std::vector<int> order; ///< The joints in the order of a sweep.
    double airDensity = 0.0;
    int flowCount = 0; ///< The unknowns are these flows, then the pressures.
    int unknownCount = 0;

    double seconds = 0.0;   ///< The length of the step.
    double cushion = 0.0;   ///< Pa; see cushion.h. It is 0 unless a solve has failed lately.
    double slackKept = 0.0; ///< The share of slack that outlasts the step.
    double shortage = 0.0;  ///< m³ that the trial could not move as its flows ask, because the step is too long

    /// Takes up all that the owner may have changed since the last advance().
    void bind(std::vector<Node>& nodes, std::vector<Run>& runs);

    /// Prepares a step of `step` seconds, out of the `remaining` ones of this advance().
    void prepare(double step, double remaining);

    /// Makes the trial the owner's state.
    void commit();

    void archive(const Archive& archive);
};

double pooledVolume(const Joint& joint);

/// m³ that a volume holds at its trial pressure, without slack.
double stretched(const Section& section);
double stretched(const Joint& joint);

/// Divides a network into the circuits that only boundaries join.
std::vector<Circuit> separateCircuits(const std::vector<Node>& nodes, const std::vector<Run>& runs, double airDensity);

} // namespace enthalpia::network
