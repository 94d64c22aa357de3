#include "simcore/lab/instruments/sampling.h"

#include "simcore/lab/air/gases.h"
#include "simcore/lab/parts/pipe.h"
#include "simcore/lab/parts/probes.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

bool liesInSolid(const World& world, Vec2 point)
{
    return std::ranges::any_of(world.parts,
                               [&](const auto& part) { return part->temperatureInside(point).has_value(); });
}

bool adjoinsDevice(const Plumbing& plumbing, int node)
{
    return plumbing.node(node).kind == network::Node::Kind::Junction &&
           std::ranges::any_of(plumbing.network().runs(), [node](const network::Run& run) {
               return !std::holds_alternative<std::monostate>(run.device) &&
                      (run.start.node == node || run.end.node == node);
           });
}

} // namespace

bool isSubmerging(const World& world, const Portion& around)
{
    return around.volume > world.setting.particleVolume();
}

double powerOf(const Part& part)
{
    return readingOf(part, "power").value;
}

Portion liquidWithin(const World& world, Vec2 point, double radius)
{
    if (radius < 2.0 * world.setting.particleSize) {
        return world.liquid.around(point);
    }
    Portion found;
    for (const std::size_t i : world.liquid.near(point, radius)) {
        const Vec2 offset = world.liquid.position(i) - point;
        if (dot(offset, offset) < radius * radius && world.barriers.sees(point, world.liquid.position(i))) {
            found.add(world.liquid.portion(i));
        }
    }
    return found;
}

double meanTemperature(const World& world, Vec2 point, double radius)
{
    if (radius == 0.0 || liesInSolid(world, point)) {
        return temperatureAt(world, point);
    }
    if (isSubmerging(world, world.liquid.around(point))) {
        return liquidWithin(world, point, radius).temperature;
    }
    const Grid& grid = world.air.grid();
    const int compartment = world.compartments.at(point);
    double sum = 0.0;
    int cells = 0;
    for (int cell = 0; cell < grid.count(); ++cell) {
        const Vec2 centre = grid.centre(cell);
        if (length(centre - point) < radius && world.air.holdsGas(cell) &&
            world.compartments.at(centre) == compartment) {
            sum += world.air.temperature(cell);
            ++cells;
        }
    }
    return cells > 0 ? sum / cells : temperatureAt(world, point);
}

// The piece of pipe right beside a device belongs to a junction, and its state can differ much from the next cell's.
const Parcel* pipeContentAt(const World& world, const Item& item)
{
    if (item.word("pipe").empty()) {
        return nullptr;
    }
    const Pipe& pipe = pipeOf(item, world);
    const double distance = pipe.path().distanceClosestTo(item.point("position"));
    const Plumbing::Section& section = pipe.sectionAt(distance);
    const network::Run& run = world.plumbing.run(section.run);
    const double drawn = (distance - section.from) / (section.to - section.from);
    const double cells = section.cell + (section.backwards ? 1.0 - drawn : drawn);
    const double toEnd = static_cast<double>(run.cells.size()) - cells;
    const int node = cells < toEnd ? run.start.node : run.end.node;
    const bool beside = std::min(cells, toEnd) < Plumbing::junctionShare && adjoinsDevice(world.plumbing, node);
    return beside ? &world.plumbing.node(node).content : &world.plumbing.cell(section).content;
}

double densityAt(const World& world, Vec2 point)
{
    if (liesInSolid(world, point)) {
        return noReading;
    }
    if (const Portion liquid = world.liquid.around(point); isSubmerging(world, liquid)) {
        return liquid.density();
    }
    const int compartment = world.compartments.at(point);
    if (compartment == Compartments::solid) {
        return noReading;
    }
    const network::Node& node = world.plumbing.node(Plumbing::nodeOf(compartment));
    const double temperature = temperatureAt(world, point);
    if (compartment != Compartments::room) {
        return node.content.gas().totalMass() / node.content.gasVolume() * node.content.temperature / temperature;
    }
    const Matter gas = world.air.vapour().gasIn(world.air.gasCellNear(world.air.cellAt(point, compartment)));
    return node.pressure * gas.totalMass() / (molesIn(gas) * gasConstant * temperature);
}

} // namespace enthalpia::lab
