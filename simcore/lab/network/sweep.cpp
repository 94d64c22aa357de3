#include "simcore/lab/network/sweep.h"

#include "simcore/lab/network/momentum.h"
#include "simcore/lab/network/parcels.h"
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
        level -= section.oldWeight;
        section.capacity =
            std::max(stretched(section) + circuit.slackKept * section.slack, 1e-3 * section.cell->volume);
        section.carrySpeed = 0.0;
    }
}

/// Takes a volume against the march: from the sections from `first` on, nearest first, and last from the outlet.
Parcel pullBack(Circuit& circuit, Link& link, std::size_t first, double volume)
{
    Parcel pulled;
    for (std::size_t i = first; volume - pulled.volume > 1e-12 * volume; ++i) {
        const double missing = volume - pulled.volume;
        link.passed[i] -= missing;
        if (i == link.sections.size()) {
            const Parcel drawn = draw(circuit, link.outlet, missing);
            link.left -= drawn.matter;
            pulled.add(drawn);
            break;
        }
        equilibrate(link.sections[i]);
        pulled.add(takeMixed(link.sections[i].content, missing));
    }
    return pulled;
}

/// A backward flow at the inlet is served first, from old contents, so that it needs no place in the order.
void flowBack(Circuit& circuit, Link& link)
{
    const double volume = -link.flow * circuit.seconds;
    if (link.sections.empty()) {
        link.density = densityAt(circuit, link.outlet);
    }
    Parcel pulled = pullBack(circuit, link, 0, volume);
    link.work = deviceWork(circuit, link, pulled);
    pulled.matter.energy += link.work;
    link.entered -= pulled.matter;
    circuit.joints[link.inlet.joint].owed -= volume - pulled.volume;
    deliver(circuit, link.inlet, pulled);
    if (!link.sections.empty()) {
        circuit.shortage += std::max(0.0, volume - link.volume);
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
        double missing = lends(link) ? need * claim(link) / claims : 0.0;
        const double enough = 1e-12 * std::abs(missing);
        for (std::size_t i = link.sections.size(); i > 0 && missing > enough; --i) {
            link.passed[i] += missing;
            equilibrate(link.sections[i - 1]);
            const Parcel lent = takeMixed(link.sections[i - 1].content, missing);
            missing -= lent.volume;
            link.left += lent.matter;
            receive(joint, lent);
        }
    }
}

/// Gives up what exceeds the capacity. In units of the section's length per step, gas leaves at S·c and liquid at
/// c + `sinking`, or not at all if that is negative: Vg / (1 + S·c) + Vl / (1 + c + sinking) = capacity.
/// S is Zivi's slip ratio.
Parcel spill(Section& section, double sinking, double seconds)
{
    Parcel& content = section.content;
    const double keep = section.capacity;
    const double liquid = content.liquidVolume;
    const double gas = content.gasVolume();
    const double toSpeed = section.pipe().length / seconds;
    if (liquid <= 0.0 || gas <= 1e-12 * liquid) {
        section.carrySpeed = liquid > 0.0 ? (liquid / keep - 1.0 - sinking) * toSpeed : 0.0;
        return takeMixed(content, content.volume - keep);
    }
    const double liquidMass = content.liquid.totalMass();
    const double gasMass = std::max(content.matter.totalMass() - liquidMass, 1e-4 * gas);
    const double slip = std::cbrt(std::max(1.0, liquidMass * gas / (liquid * gasMass)));
    double carried = liquid < keep ? (gas / (keep - liquid) - 1.0) / slip : 0.0;
    if (liquid >= keep || carried + sinking > 0.0) {
        const double own = 1.0 + sinking;
        const double a = keep * slip;
        const double b = keep * (1.0 + slip * own) - gas - slip * liquid;
        const double c = (keep - gas) * own - liquid;
        const double root = std::sqrt(std::max(0.0, b * b - 4.0 * a * c));
        carried = b > 0.0 ? -2.0 * c / (b + root) : (root - b) / (2.0 * a);
    }
    carried = std::max(carried, 0.0);
    section.carrySpeed = carried * toSpeed;
    const double ofLiquid = std::max(0.0, carried + sinking);
    return takeShares(content, slip * carried / (1.0 + slip * carried), ofLiquid / (1.0 + ofLiquid));
}

/// Liquid runs out of a falling section as far as gas can come up from the next one to replace it.
Parcel drain(Circuit& circuit, Link& link, std::size_t i, double freely)
{
    Section& section = link.sections[i];
    Section* next = i + 1 < link.sections.size() ? &link.sections[i + 1] : nullptr;
    if (next) {
        equilibrate(*next);
    }
    const double gasBelow =
        next ? std::max(0.0, next->content.gasVolume()) : available(circuit, link.outlet, Phase::Gas);
    const double excess = section.content.volume - section.capacity;
    const Parcel drained = takeLiquid(section.content, std::min(freely, excess + gasBelow));
    const double rising = std::min(drained.volume - excess, gasBelow);
    if (rising > 0.0) {
        const Parcel gas = next ? takeGas(next->content, rising) : drawPhase(circuit, link.outlet, Phase::Gas, rising);
        link.passed[i + 1] -= gas.volume;
        if (!next) {
            link.left -= gas.matter;
        }
        receive(section, gas);
    }
    return drained;
}

/// Brings a settled section to its capacity and returns what it passes on.
Parcel passOn(Circuit& circuit, Link& link, std::size_t i)
{
    Section& section = link.sections[i];
    const double drift = section.driftSpeed * circuit.seconds / section.pipe().length;
    const double sinking = section.rise < 0.0 ? drift : -drift;
    const double freely = sinking > 0.0 ? section.content.liquidVolume * sinking / (1.0 + sinking) : 0.0;
    const double excess = section.content.volume - section.capacity;
    if (excess > freely) {
        return spill(section, sinking, circuit.seconds);
    }
    const Parcel drained = sinking > 0.0 ? drain(circuit, link, i, freely) : Parcel{};
    const double deficit = section.capacity - section.content.volume;
    if (deficit > 1e-12 * section.capacity) {
        receive(section, pullBack(circuit, link, i + 1, deficit));
    }
    return drained;
}

void march(Circuit& circuit, Link& link)
{
    Parcel moving;
    if (link.sections.empty() && link.unknown >= 0 && link.flow >= 0.0) {
        link.density = densityAt(circuit, link.inlet);
    }
    if (link.flow > 0.0) {
        moving = draw(circuit, link.inlet, link.flow * circuit.seconds);
        link.entered += moving.matter;
        link.work = deviceWork(circuit, link, moving);
        moving.matter.energy += link.work;
    }
    for (std::size_t i = 0; i < link.sections.size(); ++i) {
        link.passed[i] += moving.volume;
        receive(link.sections[i], moving);
        settle(link.sections[i]);
        moving = passOn(circuit, link, i);
    }
    link.passed.back() += moving.volume;
    link.left += moving.matter;
    deliver(circuit, link.outlet, moving);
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

Imbalance volumeBalance(const Circuit& circuit, Joint& joint)
{
    flashPools(joint);
    equilibrate(joint);
    const double error = joint.content.volume - joint.owed - stretched(joint) - circuit.slackKept * joint.slack;
    const double size = std::abs(joint.cell->volume);
    const double passing = std::min(1e-3 * joint.drawnVolume, 0.1 * size);
    // What is missed adds up in the slack, so a short step may miss less.
    const double standing = joint.is(Node::Kind::Junction) ? 0.01 * size : 1e-5 * size + 1e-10;
    return {error, passing + standing * (1.0 - circuit.slackKept)};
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
