#include "simcore/lab/instruments/liquid_temperature.h"

#include "simcore/lab/contents/fronts.h"
#include "simcore/lab/heat/contacts.h"
#include "simcore/lab/world.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

constexpr int rowsEitherSide = 3;

// Heights are in cells above the floor of a stack.

struct StackCell : WetCell {
    double height = 1.0;

    bool isFrozen() const { return frozenShare() > 0.999; }
    double floor() const { return centreHeight - 0.5 * height; }
};

/// Cells on top of one another, from the bottom.
using CellStack = std::vector<StackCell>;

struct StackNode {
    double height = 0.0;
    double temperature = 0.0;
};

/// How far from level ice the liquid has its own temperature: in its middle, or where a current leaves only a film.
double reachOfChill(StackCell liquid, bool iceOnTop, double cellSize)
{
    liquid.findState();
    const thermo::Transport transport = thermo::liquidTransport(liquid.matter, liquid.temperature);
    liquid.viscosity = transport.viscosity;
    liquid.conductivity = transport.conductivity;
    const double middle = 0.5 * liquid.height * (1.0 - liquid.frozenShare());
    const double convection = convectionAtIce(liquid, iceOnTop ? 1 : -1);
    return convection > 0.0 ? std::min(middle, liquid.conductivity / (convection * cellSize)) : middle;
}

/// A cell has its temperature in its middle, and a mush at its front. Across a sharp front, each phase has its own.
void addNodes(std::vector<StackNode>& nodes, const CellStack& stack, std::size_t row, double cellSize)
{
    const StackCell& own = stack[row];
    const double frozen = own.frozenShare();
    const auto frontWith = [&](bool iceOnTop) { return own.floor() + own.height * (iceOnTop ? 1.0 - frozen : frozen); };
    if (own.hasIce() && !own.isFrozen() && !own.isPure()) {
        const double below = row > 0 ? stack[row - 1].frozenShare() : 0.5;
        const double above = row + 1 < stack.size() ? stack[row + 1].frozenShare() : 0.6;
        nodes.push_back({frontWith(above >= below), own.temperature});
        return;
    }
    const bool onIce = row > 0 && stack[row - 1].isSolid();
    const bool underIce = row + 1 < stack.size() && stack[row + 1].isSolid();
    if (!own.hasFront() && (frozen > 0.0 || onIce == underIce || !own.isPure())) {
        nodes.push_back({own.centreHeight, own.temperature});
        return;
    }
    const bool iceOnTop = row + 1 < stack.size() ? underIce : !onIce;
    const double ice = own.ice().temperature;
    if (onIce == iceOnTop) {
        nodes.push_back({own.centreHeight, frozen < 0.5 ? own.temperature : ice}); // The front is not level.
        return;
    }
    const double front = frontWith(iceOnTop);
    const double towardsIce = iceOnTop ? 1.0 : -1.0;
    std::array across{StackNode{front - towardsIce * reachOfChill(own, iceOnTop, cellSize), own.temperature},
                      StackNode{front, thermo::freezingPoint(own.matter)},
                      StackNode{front + towardsIce * 0.5 * frozen * own.height, ice}};
    if (!iceOnTop) {
        std::ranges::reverse(across);
    }
    nodes.insert(nodes.end(), across.begin(), across.end());
}

/// For a stack whose last cell is floating ice.
void addSkin(std::vector<StackNode>& nodes, const World& world, const CellStack& stack, Vec2 foot)
{
    const double cell = world.barriers.grid().cell;
    const StackCell& top = stack.back();
    const double level = top.floor() + top.height;
    const double resistance = (level - nodes.back().height) * cell / thermo::solidConductivity(top.matter);
    const Vec2 above = foot + Vec2{0.0, (level + 0.5) * cell};
    nodes.push_back({level, skinTemperatureOfIce(world, above, nodes.back().temperature, resistance)});
}

std::vector<StackNode> nodesOf(const World& world, CellStack stack, Vec2 foot)
{
    const double cellVolume = world.setting.cellVolume();
    const auto isDry = [&](const StackCell& cell) { return cell.volume < 0.1 * cellVolume; };
    const bool hasSurface = isDry(stack.back());
    std::erase_if(stack, isDry);
    for (StackCell& cell : stack) {
        cell.kind = kindOf(cell.matter);
        cell.gasPressure = world.setting.roomPressure;
        if (cell.hasFront()) {
            cell.findState();
            cell.height = cell.volume / cellVolume;
        }
    }
    if (hasSurface && !stack.empty() && !stack.back().hasFront()) {
        stack.back().height = std::min(1.0, stack.back().volume / cellVolume);
    }
    std::vector<StackNode> nodes;
    for (std::size_t row = 0; row < stack.size(); ++row) {
        addNodes(nodes, stack, row, world.barriers.grid().cell);
    }
    if (hasSurface && !stack.empty() && stack.back().hasIce()) {
        addSkin(nodes, world, stack, foot);
    }
    return nodes;
}

std::optional<double> temperatureBetween(const std::vector<StackNode>& nodes, double height)
{
    std::optional<StackNode> below;
    std::optional<StackNode> above;
    for (const StackNode& node : nodes) {
        if (!above && std::abs(node.height - height) < 2.0) {
            (node.height <= height ? below : above) = node;
        }
    }
    if (below && above) {
        return std::lerp(below->temperature, above->temperature,
                         (height - below->height) / (above->height - below->height));
    }
    const std::optional<StackNode> only = below ? below : above;
    return only ? std::optional(only->temperature) : std::nullopt;
}

/// The kind that these particles would have at a height, were they sorted into clean layers.
Kind layerAt(const FreeLiquid& liquid, std::span<const std::size_t> particles, double height)
{
    std::array<Portion, kindCount> layers;
    double below = 0.0;
    for (const std::size_t i : particles) {
        layers[liquid.particles().condition(i).kind].add(liquid.portion(i));
        below += liquid.position(i).y < height ? liquid.portion(i).volume : 0.0;
    }
    std::ranges::sort(layers, std::greater{},
                      [](const Portion& each) { return each.volume > 0.0 ? each.density() : 0.0; });
    std::size_t layer = 0;
    while (layer + 1 < kindCount && layers[layer + 1].volume > 0.0 && below > 1.001 * layers[layer].volume) {
        below -= layers[layer++].volume;
    }
    return kindOf(layers[layer].matter);
}

} // namespace

std::optional<double> interpolatedLiquidTemperature(const World& world, Vec2 point)
{
    const double cell = world.barriers.grid().cell;
    const Vec2 corner{std::floor(point.x / cell - 0.5), std::floor(point.y / cell) - rowsEitherSide};
    const auto placeOf = [&](std::size_t i) { return world.liquid.position(i) * (1.0 / cell) - corner; };
    std::vector<std::size_t> particles = world.liquid.near(point, (rowsEitherSide + 1.5) * cell);
    std::erase_if(particles, [&](std::size_t i) {
        const Vec2 place = placeOf(i);
        const bool near = place.x >= 0.0 && place.x < 2.0 && place.y >= 0.0 && place.y < 2 * rowsEitherSide + 1;
        return !near || !world.barriers.sees(point, world.liquid.position(i));
    });
    const Kind kind = layerAt(world.liquid, particles, point.y);
    std::vector stacks(2, CellStack(2 * rowsEitherSide + 1));
    for (const std::size_t i : particles) {
        if (world.liquid.particles().condition(i).kind != kind) {
            continue;
        }
        const Vec2 place = placeOf(i);
        StackCell& home = stacks[static_cast<std::size_t>(place.x)][static_cast<std::size_t>(place.y)];
        const Portion& portion = world.liquid.portion(i);
        home.add(portion);
        if (portion.frozenMass > 0.0) {
            home.noteIce(portion);
        }
        home.centreHeight += home.volume > 0.0 ? (place.y - home.centreHeight) * portion.volume / home.volume : 0.0;
    }
    const auto within = [&](std::size_t column) {
        const Vec2 foot = (corner + Vec2{static_cast<double>(column) + 0.5, 0.0}) * cell;
        return temperatureBetween(nodesOf(world, stacks[column], foot), point.y / cell - corner.y);
    };
    const std::optional<double> left = within(0);
    const std::optional<double> right = within(1);
    if (left && right) {
        return std::lerp(*left, *right, point.x / cell - corner.x - 0.5);
    }
    return left ? left : right;
}

} // namespace enthalpia::lab
