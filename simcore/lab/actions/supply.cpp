#include "simcore/lab/actions/supply.h"

#include "simcore/lab/parts/liquids.h"
#include "simcore/lab/world.h"
#include "simcore/numerics/flood.h"

namespace enthalpia::lab {
namespace {

using namespace property;

bool hasRoomFor(const World& world, double volume)
{
    const Setting& setting = world.setting;
    const double room = 0.8 * setting.size.x * setting.size.y * setting.depth / setting.particleVolume();
    const double particles = static_cast<double>(world.liquid.count()) + volume / setting.particleVolume();
    return particles < std::min(room, static_cast<double>(FreeLiquid::mostParticles));
}

/// What comes in during a run has a temperature, but does not start with it.
std::vector<Property> withAddedLiquid(std::vector<Property> properties)
{
    properties = withLiquid(std::move(properties));
    std::ranges::find(properties, "temperature", &Property::key)->label = SIM_TEXT("Parts", "Temperature");
    return properties;
}

} // namespace

double roundFigure(double value)
{
    constexpr std::array figures{1.0, 2.0, 5.0, 10.0};
    const double decade = std::pow(10.0, std::floor(std::log10(value)));
    return decade *
           std::ranges::min(figures, {}, [&](double figure) { return std::abs(std::log(figure * decade / value)); });
}

double helpingOf(const Setting& setting)
{
    return roundFigure(0.004 * setting.size.x * setting.size.y * setting.depth);
}

std::vector<Property> withStream(std::vector<Property> properties)
{
    properties.push_back(automatic("flowRate", SIM_TEXT("Parts", "Flow rate"), Quantity::FlowRate, 0.0, 1e4)
                             .withHelp(SIM_TEXT("Parts", "Automatic: it suits the size of the scene.")));
    properties = withAddedLiquid(std::move(properties));
    for (Property& each : properties) {
        each.live = true;
    }
    return properties;
}

std::vector<Property> withAmount(std::vector<Property> properties)
{
    const Text help = SIM_TEXT("Parts", "Automatic: it suits the size of the scene.");
    properties.push_back(
        automatic("mass", SIM_TEXT("Parts", "Mass"), Quantity::Mass, 1e-4, 1e7).withHelp(help).asAlternative("amount"));
    properties.push_back(automatic("volume", SIM_TEXT("Parts", "Volume"), Quantity::Volume, 1e-4, 1e7)
                             .withHelp(help)
                             .asAlternative("amount"));
    return withAddedLiquid(std::move(properties));
}

void releaseStream(World& world, Vec2 point, const Portion& portion)
{
    constexpr double mostDrops = 400.0;
    constexpr double goldenRatio = std::numbers::phi;
    if (portion.volume <= 0.0) {
        return;
    }
    const Setting& setting = world.setting;
    const double speed = std::sqrt(4.0 * gravity * setting.particleSize);
    const double width = std::min(portion.volume / (setting.depth * speed * visibleStep), 0.1 * setting.size.x);
    const auto count = static_cast<int>(std::clamp(4.0 * portion.volume / setting.particleVolume(), 1.0, mostDrops));
    for (int i = 0; i < count; ++i) {
        // Spread over the step, as if each had left a little earlier than the next.
        const double head = visibleStep * i / count;
        const Vec2 offset{width * (std::fmod(0.5 + goldenRatio * i, 1.0) - 0.5), -speed * head};
        world.drops.release(world.barriers.sweep(point, point + offset).end, {0.0, -speed - gravity * head},
                            portion.part(1.0 / count));
    }
}

bool canPourAt(const World& world, Vec2 point)
{
    const Vec2 spare = world.setting.size - point;
    return std::min({point.x, point.y, spare.x, spare.y}) >= 0.0 && hasRoomFor(world, 0.0) &&
           world.compartments.at(point) != Compartments::solid;
}

Portion pourIn(World& world, Vec2 point, const Portion& sample, double volume)
{
    // A rate that would flood the scene within a second is held to that.
    const Setting& setting = world.setting;
    const double most =
        std::max(setting.size.x * setting.size.y * setting.depth * visibleStep, 2.0 * setting.cellVolume());
    const Portion poured = sample.part(std::min(volume, most) / sample.volume);
    releaseStream(world, point, poured);
    world.ledger.receive(poured.matter);
    return poured;
}

bool addAmount(World& world, const Item& item)
{
    const Portion kilogram = oneKilogramOf(item, world.setting);
    const double volume = item.optionalNumber("volume").value_or(helpingOf(world.setting));
    const Portion amount = kilogram.part(item.optionalNumber("mass").value_or(volume / kilogram.volume));
    const Vec2 point = item.point("position");
    if (!canPourAt(world, point) || !hasRoomFor(world, amount.volume)) {
        return false;
    }
    world.seeder.avoidLiquid();
    if (world.seeder.pour(point, amount) == Seeder::Outcome::NoRoom) {
        return false;
    }
    world.ledger.receive(amount.matter);
    world.clock.holdRealTime();
    return true;
}

Portion takeLiquid(World& world, int wetCell, double volume)
{
    // Taken from many cells, it leaves no hole.
    const double wanted = 4.0 * std::max(volume, world.setting.cellVolume());
    LiquidCells& liquid = world.liquidCells;
    std::vector<int> near;
    double found = 0.0;
    flood(world.barriers, liquid.cells()[wetCell].gridCell, [&](int gridCell) {
        const int wet = liquid.find(gridCell);
        if (found >= wanted || wet < 0 || liquid.cells()[wet].hasIce() || std::ranges::count(near, wet) > 0) {
            return false;
        }
        found += liquid.cells()[wet].volume;
        near.push_back(wet);
        return true;
    });
    // A cell must keep something until its particles have it back.
    const double share = found > 0.0 ? std::min(0.5, volume / found) : 0.0;
    Portion taken;
    for (const int index : near) {
        WetCell& cell = liquid.cells()[index];
        taken.add(cell.part(share));
        cell.become(cell, 1.0 - share);
    }
    return taken;
}

} // namespace enthalpia::lab
