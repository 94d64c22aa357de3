#include "simcore/lab/network/circuit.h"

#include "simcore/lab/network/momentum.h"
#include "simcore/lab/network/transfer.h"
#include "simcore/thermo/phases.h"

#include <cmath>
#include <numeric>

namespace enthalpia::network {
namespace {

constexpr double slackTime = 0.1;    // s
constexpr double pipeModulus = 1e8;  // Pa. Stands for the give of both the pipe and its liquid.
constexpr double spaceModulus = 2e9; // Pa

double stretch(double pressure, double modulus)
{
    return (pressure - standardPressure) / modulus;
}

int jointOf(Circuit& circuit, int node)
{
    const auto found = std::ranges::find(circuit.joints, node, &Joint::index);
    const auto place = static_cast<int>(found - circuit.joints.begin());
    if (found == circuit.joints.end()) {
        circuit.joints.emplace_back().index = node;
    }
    return place;
}

void addLink(Circuit& circuit, const Run& run, int index)
{
    Link& link = circuit.links.emplace_back();
    link.index = index;
    link.inlet.joint = jointOf(circuit, run.start.node);
    link.outlet.joint = jointOf(circuit, run.end.node);
    link.sections.resize(run.cells.size());
    link.passed.resize(run.cells.size() + 1);
    // A network that is built anew in the middle of a run keeps its momentum.
    for (std::size_t i = 0; i < run.cells.size(); ++i) {
        const PipeCell& cell = run.cells[i];
        const double mass = cell.content.matter.totalMass();
        link.sections[i].oldVolumeFlow = mass > 0.0 ? cell.massFlow * cell.volume / mass : 0.0;
    }
}

void bindEnd(End& end, const Port& port, Joint& joint)
{
    end.submerged = port.submerged;
    end.extraPressure = port.extraPressure;
    end.pool = -1;
    if (port.pool >= 0) {
        Pool* pool = &joint.node().pools[port.pool];
        const auto found = std::ranges::find(joint.pools, pool, &TrialPool::pool);
        end.pool = static_cast<int>(found - joint.pools.begin());
        if (found == joint.pools.end()) {
            joint.pools.push_back({pool});
        }
    }
}

void bindSections(Link& link)
{
    const std::size_t count = link.sections.size();
    double resistance = 0.0;
    link.volume = 0.0;
    for (std::size_t i = 0; i < count; ++i) {
        Section& section = link.sections[i];
        PipeCell& pipe = link.run->cells[link.reversed ? count - 1 - i : i];
        section.cell = &pipe;
        section.rise = link.sign() * pipe.rise;
        section.area = boreArea(pipe.bore);
        // Long bubbles move at about half of √(gD) on all but the flattest slopes.
        section.driftSpeed = 0.5 * std::sqrt(gravity * pipe.bore * ramp(std::abs(pipe.rise) / pipe.length, 0.0, 0.02));
        const double own = pipe.length / (section.area * section.area * pipe.bore);
        section.position = resistance + 0.5 * own;
        resistance += own;
        link.volume += pipe.volume;
    }
    for (std::size_t i = 0; i < count; ++i) {
        Section& section = link.sections[i];
        section.position /= resistance;
        section.sinkingSpeed = section.rise < 0.0 ? section.driftSpeed : -section.driftSpeed;
        if (link.isDip(i + 1)) {
            section.sinkingSpeed = 0.0;
        }
    }
}

/// J above what the liquid holds at its boiling point.
double superheat(const Matter& liquid, double pressure)
{
    if (liquid.totalMass() <= 0.0) {
        return 0.0;
    }
    const double boilingPoint = thermo::bubblePoint(liquid, pressure).temperature;
    return std::max(0.0, liquid.energy - thermo::liquidAt(liquid, boilingPoint, pressure).matter.energy);
}

void prepareJoint(Joint& joint, double step, double remaining)
{
    const Node& node = joint.node();
    if (joint.is(Node::Kind::Junction)) {
        joint.fluid.update(node.content, node.pressure);
        joint.film.prepare(node, joint.fluid, joint.bore, joint.massFlow, step);
    } else if (joint.is(Node::Kind::Space)) {
        joint.film.prepare(node.wall, node.innerConductance, step);
        // A pool comes with the heat of the whole advance(), which must not all boil off in its first step.
        const double later = 1.0 - step / remaining;
        for (TrialPool& pool : joint.pools) {
            pool.heldBack = later > 0.0 ? later * superheat(pool.pool->liquid.matter, node.pressure) : 0.0;
        }
    }
}

void prepareSection(Section& section, double step)
{
    const PipeCell& pipe = section.pipe();
    section.inertance = inertanceOf(pipe);
    section.fluid.update(pipe.content, pipe.pressure);
    section.film.prepare(pipe, section.fluid, pipe.bore, pipe.massFlow, step);
}

/// What has been flushed out dwindles for ever. Below rounding it is dropped, which keeps a flash on its fast path.
void dropTraces(Parcel& parcel)
{
    const double trace = 1e-15 * parcel.matter.totalMass();
    for (std::size_t i = 0; i < substanceCount; ++i) {
        if (parcel.matter.mass[i] < trace) {
            parcel.matter.mass[i] = 0.0;
            parcel.liquid.mass[i] = 0.0;
        }
    }
}

void commitVolume(Volume& volume, double fittingVolume, double seconds)
{
    equilibrate(volume);
    dropTraces(volume.content);
    volume.slack = volume.content.volume - fittingVolume;
    Cell& cell = *volume.cell;
    cell.content = volume.content;
    cell.pressure = volume.pressure;
    Wall& wall = cell.wall;
    wall.temperature = volume.film.wallTemperature(volume.wallHeat, volume.content.temperature);
    wall.heatOut += seconds * wall.outerConductance * (wall.temperature - wall.outerTemperature);
}

void commitJoint(Joint& joint, double seconds)
{
    flashPools(joint);
    for (TrialPool& trial : joint.pools) {
        if (trial.liquid.volume > 0.0) {
            trial.liquid.matter.energy += trial.heldBack;
            trial.liquid.liquid.energy += trial.heldBack;
        } else if (trial.heldBack > 0.0) {
            trial.released.energy += trial.heldBack;
            joint.content.matter.energy += trial.heldBack;
            joint.flashed = false;
        }
        trial.pool->liquid = trial.liquid;
        trial.pool->released += trial.released;
    }
    if (joint.is(Node::Kind::Boundary)) {
        joint.node().outflow += joint.outflow;
        return;
    }
    commitVolume(joint, stretched(joint), seconds);
    joint.node().volume = joint.room;
    joint.massFlow = joint.drawnMass / seconds;
}

void archiveVolume(const Archive& archive, Volume& volume)
{
    archive.field("fluid", volume.fluid);
    archive.field("slack", volume.slack);
}

} // namespace

double stretched(const Section& section)
{
    return section.cell->volume * (1.0 + stretch(section.pressure, pipeModulus));
}

double stretched(const Joint& joint)
{
    if (joint.is(Node::Kind::Junction)) {
        return joint.room * (1.0 + stretch(joint.pressure, pipeModulus));
    }
    double whole = joint.room;
    for (const TrialPool& pool : joint.pools) {
        whole += pool.liquid.volume;
    }
    return joint.room + whole * stretch(joint.pressure, spaceModulus);
}

void Link::turnRound()
{
    reversed = !reversed;
    std::swap(inlet, outlet);
    std::swap(inflow, outflow);
    inflow = -inflow;
    outflow = -outflow;
    std::ranges::reverse(sections);
    for (Section& section : sections) {
        section.oldWeight = -section.oldWeight;
        section.oldVolumeFlow = -section.oldVolumeFlow;
    }
    bindSections(*this);
}

void Circuit::bind(std::vector<Node>& nodes, std::vector<Run>& runs)
{
    for (Joint& joint : joints) {
        Node& node = nodes[joint.index];
        joint.cell = &node;
        joint.bore = 0.0;
        joint.pools.clear();
        if (!joint.is(Node::Kind::Boundary)) {
            for (Pool& pool : node.pools) {
                joint.pools.push_back({&pool});
            }
        }
    }
    flowCount = 0;
    for (Link& link : links) {
        link.run = &runs[link.index];
        Joint& from = joints[link.inlet.joint];
        Joint& to = joints[link.outlet.joint];
        bindEnd(link.inlet, link.reversed ? link.run->end : link.run->start, from);
        bindEnd(link.outlet, link.reversed ? link.run->start : link.run->end, to);
        bindSections(link);
        if (!link.sections.empty()) {
            from.bore = std::max(from.bore, link.sections.front().pipe().bore);
            to.bore = std::max(to.bore, link.sections.back().pipe().bore);
        }
        link.shut = isShut(*link.run);
        link.unknown = link.shut || std::holds_alternative<Compressor>(link.run->device) ? -1 : flowCount++;
    }
    unknownCount = flowCount;
    for (Joint& joint : joints) {
        joint.unknown = joint.is(Node::Kind::Boundary) ? -1 : unknownCount++;
        if (joint.bore == 0.0) {
            joint.bore = std::cbrt(joint.cell->volume);
        }
    }
}

void Circuit::prepare(double step, double remaining)
{
    seconds = step;
    slackKept = slackTime / (slackTime + step);
    for (Joint& joint : joints) {
        prepareJoint(joint, step, remaining);
    }
    for (Link& link : links) {
        for (Section& section : link.sections) {
            prepareSection(section, step);
        }
    }
}

void Circuit::commit()
{
    for (Joint& joint : joints) {
        commitJoint(joint, seconds);
    }
    for (Link& link : links) {
        for (Section& section : link.sections) {
            commitVolume(section, stretched(section), seconds);
            section.oldWeight = section.weight;
            section.oldVolumeFlow = section.volumeFlow;
            section.pipe().massFlow = link.sign() * section.massFlow;
        }
        link.run->carried += link.reversed ? link.left * -1.0 : link.entered;
        link.run->work += link.work;
        link.inflow = link.flow;
        link.outflow = link.passed.back() / seconds;
    }
}

void Circuit::archive(const Archive& archive)
{
    for (Joint& joint : joints) {
        archiveVolume(archive, joint);
        archive.field("drawn", joint.massFlow);
    }
    for (Link& link : links) {
        const bool wasReversed = link.reversed;
        archive.field("reversed", link.reversed);
        if (link.reversed != wasReversed) {
            std::swap(link.inlet, link.outlet);
        }
        archive.field("cut", link.cut);
        archive.field("inflow", link.inflow);
        archive.field("outflow", link.outflow);
        archive.field("guess", link.guess);
        for (Section& section : link.sections) {
            archiveVolume(archive, section);
            archive.field("weight", section.oldWeight);
            archive.field("volumeFlow", section.oldVolumeFlow);
        }
    }
}

std::vector<Circuit> separateCircuits(const std::vector<Node>& nodes, const std::vector<Run>& runs, double airDensity)
{
    const auto isOpen = [&](int node) { return nodes[node].kind == Node::Kind::Boundary; };
    std::vector<int> group(nodes.size());
    std::iota(group.begin(), group.end(), 0);
    for (const Run& run : runs) {
        if (!isOpen(run.start.node) && !isOpen(run.end.node)) {
            std::ranges::replace(group, int{group[run.end.node]}, int{group[run.start.node]});
        }
    }

    std::vector<Circuit> circuits;
    const auto addCircuit = [&] {
        circuits.emplace_back().airDensity = airDensity;
        return static_cast<int>(circuits.size()) - 1;
    };
    std::vector<int> circuitOfGroup(nodes.size(), -1);
    for (int node = 0; node < std::ssize(nodes); ++node) {
        if (!isOpen(node)) {
            int& circuit = circuitOfGroup[group[node]];
            circuit = circuit < 0 ? addCircuit() : circuit;
            jointOf(circuits[circuit], node);
        }
    }
    for (int index = 0; index < std::ssize(runs); ++index) {
        const Run& run = runs[index];
        const int node = isOpen(run.start.node) ? run.end.node : run.start.node;
        const int circuit = isOpen(node) ? addCircuit() : circuitOfGroup[group[node]];
        addLink(circuits[circuit], run, index);
    }
    return circuits;
}

} // namespace enthalpia::network
