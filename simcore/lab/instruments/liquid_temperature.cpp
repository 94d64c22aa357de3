#include "simcore/lab/instruments/liquid_temperature.h"

#include "simcore/lab/heat/contacts.h"
#include "simcore/lab/world.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

constexpr int rowsEitherSide = 3;

// Heights are in cells above the floor of a stack.

struct StackCell : Portion {
    double middle = 0.0; ///< Of its particles. Floating ice rises through the grid as it grows.
    double height = 1.0;

    bool isFrozen() const { return frozenShare() > 0.999; }
    double floor() const { return middle - 0.5 * height; }
};

/// Cells on top of one another, from the bottom.
using CellStack = std::vector<StackCell>;

struct StackNode {
    double height = 0.0;
    double temperature = 0.0;
};

/// A cell has its temperature at a freezing front, or else in its middle.
StackNode nodeOf(const CellStack& stack, std::size_t row)
{
    const StackCell& own = stack[row];
    if (!own.hasIce() || own.isFrozen()) {
        return {own.middle, own.temperature};
    }
    const double below = row > 0 ? stack[row - 1].frozenShare() : 0.5;
    const double above = row + 1 < stack.size() ? stack[row + 1].frozenShare() : 0.6;
    return {own.floor() + own.height * (above >= below ? 1.0 - own.frozenShare() : own.frozenShare()), own.temperature};
}

/// For a stack whose last cell is floating ice.
void addSkin(std::vector<StackNode>& nodes, const World& world, const CellStack& stack, Vec2 foot)
{
    const double cell = world.barriers.grid().cell;
    const StackCell& top = stack.back();
    const double level = top.floor() + top.height;
    const auto skinOver = [&](StackNode node) {
        const double resistance = (level - node.height) * cell / thermo::solidConductivity(top.matter);
        const Vec2 above = foot + Vec2{0.0, (level + 0.5) * cell};
        return StackNode{level, skinTemperatureOfIce(world, above, node.temperature, resistance)};
    };
    StackNode skin = skinOver(nodes.back());
    // A cell that has only just frozen through has yet to cool, which most of the ice in it has long done.
    if (const double below = stack.size() > 1 ? stack[stack.size() - 2].frozenShare() : 1.0;
        top.isFrozen() && below < 0.5) {
        const StackNode front{top.floor() - below, thermo::freezingPoint(top.matter)};
        if (const StackNode steady = skinOver(front); steady.temperature < skin.temperature) {
            nodes.back() = front;
            skin = steady;
        }
    }
    nodes.push_back(skin);
}

std::vector<StackNode> nodesOf(const World& world, CellStack stack, Vec2 foot)
{
    const double cellVolume = world.setting.cellVolume();
    const auto isDry = [&](const StackCell& cell) { return cell.volume < 0.1 * cellVolume; };
    const bool hasSurface = isDry(stack.back());
    std::erase_if(stack, isDry);
    if (hasSurface && !stack.empty()) {
        stack.back().height = std::min(1.0, stack.back().volume / cellVolume);
    }
    std::vector<StackNode> nodes;
    nodes.reserve(stack.size() + 1);
    for (std::size_t row = 0; row < stack.size(); ++row) {
        nodes.push_back(nodeOf(stack, row));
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

} // namespace

std::optional<double> interpolatedLiquidTemperature(const World& world, Vec2 point)
{
    const double cell = world.barriers.grid().cell;
    const Vec2 corner{std::floor(point.x / cell - 0.5), std::floor(point.y / cell) - rowsEitherSide};
    std::vector stacks(2, CellStack(2 * rowsEitherSide + 1));
    for (const std::size_t i : world.liquid.near(point, (rowsEitherSide + 1.5) * cell)) {
        const Vec2 place = world.liquid.position(i) * (1.0 / cell) - corner;
        const bool near = place.x >= 0.0 && place.x < 2.0 && place.y >= 0.0 && place.y < 2 * rowsEitherSide + 1;
        if (near && world.barriers.sees(point, world.liquid.position(i))) {
            StackCell& home = stacks[static_cast<std::size_t>(place.x)][static_cast<std::size_t>(place.y)];
            const Portion& portion = world.liquid.portion(i);
            home.add(portion);
            home.middle += home.volume > 0.0 ? (place.y - home.middle) * portion.volume / home.volume : 0.0;
        }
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
