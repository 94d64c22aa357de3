#include "simcore/lab/network/circuit.h"
#include "simcore/lab/network/momentum.h"

#include <cmath>
#include <numeric>

// The parts of circuit.h that follow from the drawing and the owner's settings.
namespace enthalpia::network {
namespace {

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

/// m/s of a long bubble in still liquid, on all but the flattest slopes. Surface tension holds it in a capillary.
double bubbleSpeed(double bore)
{
    return 0.5 * std::sqrt(gravity * bore) * ramp(bore, 2e-3, 4e-3);
}

double sinkingSpeedOf(const Link& link, std::size_t i)
{
    const Section& section = link.sections[i];
    if (section.isStage()) {
        return 0.0;
    }
    if (section.rise > 0.0 || link.isDip(i + 1)) {
        return section.rise > 0.0 ? -section.driftSpeed : 0.0;
    }
    // A level leg spills over into the fall that follows it.
    const bool spills = i + 1 < link.sections.size() && link.sections[i + 1].sinkingSpeed > 0.0;
    return std::max(section.driftSpeed, spills ? 0.5 * bubbleSpeed(section.pipe().bore) : 0.0);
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
        section.area = crossSection(pipe.bore);
        section.driftSpeed = bubbleSpeed(pipe.bore) * std::sqrt(ramp(std::abs(pipe.rise) / pipe.length, 0.0, 0.02));
        const double own = pipe.length / (section.area * section.area * pipe.bore);
        section.position = resistance + 0.5 * own;
        resistance += own;
        link.volume += pipe.volume;
    }
    for (std::size_t i = count; i > 0; --i) {
        link.sections[i - 1].position /= resistance;
        link.sections[i - 1].sinkingSpeed = sinkingSpeedOf(link, i - 1);
    }
}

} // namespace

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
