#include "simcore/lab/network/sweep.h"

#include "simcore/lab/network/march.h"
#include "simcore/lab/network/momentum.h"
#include "simcore/lab/network/transfer.h"

#include <cmath>

namespace enthalpia::network {
namespace {

/// Starts a trial from the owner's state. H − pV stays as it was.
void open(Volume& volume, double pressure)
{
    const Cell& cell = *volume.cell;
    volume.content = cell.content;
    volume.content.matter.energy += (pressure - cell.pressure) * cell.volume;
    volume.pressure = pressure;
    volume.surge = 0.0;
    volume.wallHeat = 0.0;
    volume.flashed = false;
}

void openJoint(const Circuit& circuit, Joint& joint, double pressure)
{
    open(joint, pressure);
    joint.room = joint.cell->volume;
    joint.owed = 0.0;
    joint.drawnVolume = 0.0;
    joint.drawnMass = 0.0;
    joint.outflow = {};
    for (TrialPool& pool : joint.pools) {
        pool.liquid = pool.pool->liquid;
        pool.liquid.matter.energy -= pool.heldBack;
        pool.arrived = {};
        pool.released = {};
        pool.flashed = joint.is(Node::Kind::Boundary) || pool.liquid.matter.totalMass() <= 0.0;
    }
    joint.capacity = stretched(joint) + circuit.slackKept * joint.slack;
}

/// The pressure along a pipe is what its old contents weigh, and the rest is spread by resistance.
void openLink(const Circuit& circuit, Link& link, std::span<const double> unknowns)
{
    const double from = pressureAt(circuit, link.inlet);
    const double to = pressureAt(circuit, link.outlet);
    link.flow = 0.0;
    if (link.unknown >= 0) {
        link.flow = link.sign() * unknowns[link.unknown];
        link.seating = link.oneWayValve() ? std::min(link.flow, 0.0) : 0.0;
        link.flow -= link.seating;
    } else if (!link.shut) {
        link.flow = compressorFlow(std::get<Compressor>(link.run->device), from, to);
    }
    std::ranges::fill(link.passed, 0.0);
    link.entered = {};
    link.left = {};
    link.work = 0.0;

    double loss = from - to;
    for (const Section& section : link.sections) {
        loss -= section.oldWeight;
    }
    double level = from;
    for (Section& section : link.sections) {
        open(section, std::max(lowestPressure, level - 0.5 * section.oldWeight - loss * section.position));
        section.flashed = section.pressure == section.cell->pressure;
        level -= section.oldWeight;
        section.capacity =
            std::max(stretched(section) + circuit.slackKept * section.slack, 1e-3 * section.cell->volume);
        section.carrySpeed = 0.0;
        section.lent = {};
        if (section.isStage()) {
            section.reflux = {};
            section.overhead = {};
            section.cooling = 0.0;
        }
    }
}

/// A junction that closes a loop is visited before its cut runs, and borrows their outflow from their old contents.
void borrow(Circuit& circuit, int place)
{
    Joint& joint = circuit.joints[place];
    const auto lends = [&](const Link& link) { return link.cut && link.outlet.joint == place; };
    const auto claim = [](const Link& link) { return std::max(link.outflow, 0.0) + 1e-6 * link.volume; };
    double claims = 0.0;
    double need = joint.capacity + joint.owed;
    for (const Link& link : circuit.links) {
        claims += lends(link) ? claim(link) : 0.0;
        need += link.inlet.joint == place ? std::max(link.flow, 0.0) * circuit.seconds : 0.0;
    }
    if (claims <= 0.0) {
        return;
    }
    equilibrate(joint);
    need -= joint.content.volume;
    for (Link& link : circuit.links) {
        if (lends(link) && need > 0.0) {
            receive(joint, lend(link, need * claim(link) / claims, circuit.seconds));
        }
    }
}

void visit(Circuit& circuit, int place)
{
    Joint& joint = circuit.joints[place];
    if (joint.is(Node::Kind::Junction)) {
        borrow(circuit, place);
    }
    if (!joint.is(Node::Kind::Boundary)) {
        flashPools(joint);
        settle(joint);
    }
    for (Link& link : circuit.links) {
        if (link.inlet.joint == place) {
            march(circuit, link);
        }
    }
}

/// m³ by which a junction's content may miss its volume. With little gas in it and in its pipes, that is little: the
/// miss has to be squeezed in later, and must not raise the pressure by more than about 0.1 bar then.
double junctionLeeway(const Circuit& circuit, const Joint& joint)
{
    const auto giveOf = [](const Volume& volume) {
        return 1e-4 * volume.cell->volume + 0.01 * std::max(0.0, volume.content.gasVolume());
    };
    const double most = 0.01 * joint.cell->volume;
    double give = giveOf(joint);
    for (const Link& link : circuit.links) {
        if (&circuit.joints[link.inlet.joint] == &joint || &circuit.joints[link.outlet.joint] == &joint) {
            for (std::size_t i = 0; i < link.sections.size() && give < most; ++i) {
                give += giveOf(link.sections[i]);
            }
        }
    }
    return std::min(give, most);
}

Imbalance volumeBalance(const Circuit& circuit, Joint& joint)
{
    flashPools(joint);
    equilibrate(joint);
    const double error = joint.content.volume - joint.owed - stretched(joint) - circuit.slackKept * joint.slack;
    const double size = std::abs(joint.cell->volume);
    const double pooled = pooledVolume(joint);
    const double passing = std::min(1e-3 * joint.drawnVolume, 0.1 * size);
    joint.leeway =
        joint.is(Node::Kind::Junction) ? junctionLeeway(circuit, joint) : 1e-5 * size + 1e-7 * pooled + 1e-12;
    // What is missed adds up in the slack, so a short step may miss less.
    return {error, passing + joint.leeway * (1.0 - circuit.slackKept)};
}

} // namespace

void sweep(Circuit& circuit, std::span<const double> unknowns, std::span<double> errors, std::span<double> tolerances)
{
    circuit.shortage = 0.0;
    for (Joint& joint : circuit.joints) {
        openJoint(circuit, joint, joint.unknown >= 0 ? unknowns[joint.unknown] : joint.cell->pressure);
    }
    for (Link& link : circuit.links) {
        openLink(circuit, link, unknowns);
    }
    for (Link& link : circuit.links) {
        if (link.flow < 0.0) {
            flowBack(circuit, link);
        }
    }
    for (const int place : circuit.order) {
        visit(circuit, place);
    }
    for (Joint& joint : circuit.joints) {
        if (joint.unknown >= 0) {
            const Imbalance balance = volumeBalance(circuit, joint);
            errors[joint.unknown] = balance.error;
            tolerances[joint.unknown] = balance.tolerance;
        }
    }
    for (Link& link : circuit.links) {
        if (link.unknown >= 0) {
            const Imbalance balance = momentumBalance(circuit, link);
            errors[link.unknown] = link.sign() * balance.error;
            tolerances[link.unknown] = balance.tolerance;
        }
    }
}

} // namespace enthalpia::network
