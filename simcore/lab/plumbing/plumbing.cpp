#include "simcore/lab/plumbing/plumbing.h"

#include "simcore/thermo/phases.h"

#include <map>

namespace enthalpia::lab {
namespace {

using network::Node;

network::PipeCell makeCell(const Setting& setting, const Plan::Pipe& pipe, const PipeLayout::Stretch& stretch)
{
    network::PipeCell cell;
    cell.bore = pipe.bore;
    cell.length = std::max(std::abs(stretch.to - stretch.from), 0.1 * setting.pipeCell());
    cell.rise = pipe.path.pointAt(stretch.to).y - pipe.path.pointAt(stretch.from).y;
    cell.volume = crossSection(pipe.bore) * cell.length;
    fillWithRoomAir(cell, setting);
    return cell;
}

/// A junction has no length, so it takes its volume from the cells next to it, and the pipes still hold πr²L.
void giveRoomToJunctions(network::Run& run, std::vector<Node>& nodes, const Setting& setting)
{
    for (const auto& [port, cell] : {std::pair{run.start, &run.cells.front()}, {run.end, &run.cells.back()}}) {
        if (Node& node = nodes[port.node]; node.kind == Node::Kind::Junction) {
            const double given = Plumbing::junctionShare * cell->volume;
            cell->volume -= given;
            node.volume += given;
            fillWithRoomAir(*cell, setting);
            fillWithRoomAir(node, setting);
        }
    }
}

/// A door leaks between each two compartments that it parts, as through a tenth of a millimetre along its edges.
void addLeaks(std::vector<network::Run>& runs, std::vector<Plumbing::Leak>& leaks, const Setting& setting,
              const Path& wall, const Compartments& compartments)
{
    constexpr double gap = 1e-4;
    std::map<std::pair<int, int>, std::array<Vec2, 2>> parted;
    const int samples = piecesOf(wall.length(), setting.particleSize);
    for (int i = 0; i < samples; ++i) {
        const double distance = (i + 0.5) / samples * wall.length();
        const Vec2 along = wall.directionAt(distance) * (0.1 * setting.particleSize);
        const int left = compartments.at(wall.pointAt(distance) + Vec2{-along.y, along.x});
        const int right = compartments.at(wall.pointAt(distance) + Vec2{along.y, -along.x});
        if (left != right && std::min(left, right) != Compartments::solid) {
            const Vec2 outer = wall.pointAt(distance) + Vec2{-along.y, along.x} * (left < right ? 1.0 : -1.0);
            parted.try_emplace(std::minmax(left, right), std::array{outer, outer}).first->second[1] = outer;
        }
    }
    for (const auto& [sides, edges] : parted) {
        const auto [outer, inner] = sides;
        leaks.push_back({static_cast<int>(runs.size()), edges});
        runs.push_back({.start = {Plumbing::nodeOf(inner)},
                        .end = {Plumbing::nodeOf(outer)},
                        .device = network::Orifice{2.0 * gap * setting.depth}});
    }
}

/// The nearest point of a wall, facing out of the smaller compartment. It faces nowhere if there is no such wall.
Plumbing::Fitting placeOnWall(Vec2 position, const Plan& plan, const Setting& setting, const Compartments& compartments)
{
    const auto sizeAt = [&](Vec2 point) {
        const int compartment = compartments.at(point);
        return compartment >= 0 ? compartments.areaOf(compartment) : 1e30;
    };
    Plumbing::Fitting place{.position = position};
    double nearest = 0.04 * std::max(setting.size.x, setting.size.y);
    for (const Segment& wall : plan.barriers) {
        const Vec2 along = wall.to - wall.from;
        if (wall.distanceTo(position) >= nearest || length(along) == 0.0) {
            continue;
        }
        // Away from the corners, where a side is not clear.
        const double margin = std::min(0.5, 0.5 * setting.particleSize / length(along));
        const Vec2 point = wall.at(std::clamp(wall.closestTo(position), margin, 1.0 - margin));
        const Vec2 normal = Vec2{-along.y, along.x} * (1.0 / length(along));
        const Vec2 left = point + normal * (0.1 * setting.particleSize);
        const Vec2 right = point - normal * (0.1 * setting.particleSize);
        if (compartments.at(left) != compartments.at(right) &&
            std::min(compartments.at(left), compartments.at(right)) != Compartments::solid) {
            nearest = wall.distanceTo(position);
            place = {.position = point, .direction = normal * (sizeAt(left) > sizeAt(right) ? 1.0 : -1.0)};
        }
    }
    return place;
}

} // namespace

void fillWithRoomAir(network::Cell& cell, const Setting& setting)
{
    cell.pressure = setting.roomPressure;
    cell.content =
        thermo::humidAir(setting.roomTemperature, setting.roomPressure, setting.roomHumidity).part(cell.volume);
}

Plumbing::Plumbing(const Setting& setting, const Plan& plan, const Compartments& compartments)
{
    std::vector<Node> nodes;
    const auto addNode = [&](Node::Kind kind, double volume) {
        Node& added = nodes.emplace_back();
        added.kind = kind;
        added.volume = volume;
        fillWithRoomAir(added, setting);
        return static_cast<int>(nodes.size()) - 1;
    };
    addNode(Node::Kind::Boundary, 1.0);
    for (int space = 0; space < compartments.spaceCount(); ++space) {
        addNode(Node::Kind::Space, compartments.areaOf(space) * setting.depth);
    }

    const PipeLayout layout = layOutPipes(plan, setting.pipeCell());
    std::vector<network::Run> runs;
    std::vector<int> junctions(layout.joints.size(), -1);
    const auto portAt = [&](int index, bool atStart) {
        const PipeLayout::Joint& joint = layout.joints[index];
        const Plan::Pipe& pipe = plan.pipes[joint.pipe];
        // A pipe that ends on a wall opens into what lies beyond.
        const Vec2 mouth = joint.position + joint.outwards * (0.1 * setting.particleSize);
        if (const int around = compartments.at(mouth); joint.open && around != Compartments::solid) {
            m_openEnds.push_back({static_cast<int>(runs.size()), atStart, mouth, joint.outwards, pipe.id});
            return network::Port{nodeOf(around)};
        }
        if (junctions[index] < 0) {
            junctions[index] = addNode(Node::Kind::Junction, 0.0);
        }
        return network::Port{junctions[index]};
    };

    for (const PipeLayout::Chain& chain : layout.chains) {
        network::Run made{.start = portAt(chain.start, true), .end = portAt(chain.end, false)};
        for (const PipeLayout::Stretch& stretch : chain.stretches) {
            const Plan::Pipe& pipe = plan.pipes[stretch.pipe];
            m_sections[pipe.id].push_back({static_cast<int>(runs.size()), static_cast<int>(made.cells.size()),
                                           std::min(stretch.from, stretch.to), std::max(stretch.from, stretch.to),
                                           stretch.from > stretch.to});
            made.cells.push_back(makeCell(setting, pipe, stretch));
        }
        giveRoomToJunctions(made, nodes, setting);
        runs.push_back(std::move(made));
    }
    for (auto& [pipe, sections] : m_sections) {
        std::ranges::sort(sections, {}, &Section::from);
    }
    for (std::size_t i = 0; i < layout.seats.size(); ++i) {
        const PipeLayout::Seat& seat = layout.seats[i];
        const PipeLayout::Joint& joint = layout.joints[seat.inlet];
        m_fittings[plan.fittings[i].id] = {static_cast<int>(runs.size()), joint.position, seat.direction,
                                           plan.pipes[joint.pipe].bore};
        runs.push_back(
            {.start = portAt(seat.inlet, true), .end = portAt(seat.outlet, false), .device = plan.fittings[i].device});
    }
    for (std::size_t i = 0; i < layout.vents.size(); ++i) {
        const PipeLayout::Seat& seat = layout.vents[i];
        const bool inPipe = seat.inlet >= 0;
        addVent(runs, plan.vents[i].id,
                inPipe ? Fitting{.position = layout.joints[seat.inlet].position, .direction = seat.direction}
                       : placeOnWall(plan.vents[i].position, plan, setting, compartments),
                inPipe ? junctions[seat.inlet] : -1, setting, compartments);
    }
    for (const Path& wall : plan.leakingWalls) {
        addLeaks(runs, m_leaks, setting, wall, compartments);
    }

    const double airDensity = thermo::humidAir(zeroCelsius + 20.0, setting.roomPressure, 0.0).matter.totalMass();
    m_network = std::make_unique<network::Network>(std::move(nodes), std::move(runs), airDensity);
}

void Plumbing::addVent(std::vector<network::Run>& runs, const std::string& id, const Fitting& place, int junction,
                       const Setting& setting, const Compartments& compartments)
{
    const Vec2 step = place.direction * (0.1 * setting.particleSize);
    if (place.direction == Vec2{} || compartments.at(place.position + step) == Compartments::solid) {
        m_fittings[id] = {-1, place.position, {0.0, 1.0}};
        return;
    }
    const auto run = static_cast<int>(runs.size());
    const auto openAt = [&](bool atStart) {
        const double side = atStart ? -1.0 : 1.0;
        m_openEnds.push_back({run, atStart, place.position + step * side, place.direction * side, id, true});
        return network::Port{nodeOf(compartments.at(m_openEnds.back().position))};
    };
    m_fittings[id] = {run, place.position, place.direction};
    runs.push_back({.start = junction >= 0 ? network::Port{junction} : openAt(true),
                    .end = openAt(false),
                    .device = network::OneWayValve{}});
}

void Plumbing::giveToNode(int index, const Matter& matter, Ledger& ledger)
{
    if (node(index).kind == Node::Kind::Boundary) {
        ledger.receive(matter * -1.0);
    } else {
        node(index).content.matter += matter;
    }
}

Plumbing::Circuit Plumbing::circuitOf(int firstRun) const
{
    Circuit circuit{.runs = {firstRun}};
    const auto isNew = [](const std::vector<int>& list, int index) {
        return std::ranges::find(list, index) == list.end();
    };
    const auto addJunction = [&](int junction) {
        circuit.junctions.push_back(junction);
        for (int other = 0; other < std::ssize(m_network->runs()); ++other) {
            if ((run(other).start.node == junction || run(other).end.node == junction) && isNew(circuit.runs, other)) {
                circuit.runs.push_back(other);
            }
        }
    };
    for (std::size_t next = 0; next < circuit.runs.size();) {
        const network::Run& reached = run(circuit.runs[next++]);
        for (const int end : {reached.start.node, reached.end.node}) {
            if (node(end).kind == Node::Kind::Junction && isNew(circuit.junctions, end)) {
                addJunction(end);
            }
        }
    }
    for (const OpenEnd& end : m_openEnds) {
        if (!end.vent && !isNew(circuit.runs, end.run)) {
            circuit.openEnds.push_back(end.position);
        }
    }
    return circuit;
}

} // namespace enthalpia::lab
