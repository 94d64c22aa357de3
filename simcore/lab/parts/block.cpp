#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/picture.h"
#include "simcore/lab/solids/finish.h"
#include "simcore/lab/solids/materials.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

Vec2 sizeOf(const Item& item)
{
    return {item.number("width"), item.number("height")};
}

/// Anticlockwise, so that the outside is on the right.
Path outlineOf(const Item& item)
{
    const Vec2 corner = item.point("position");
    const Vec2 size = sizeOf(item);
    return Path({corner, corner + Vec2{size.x, 0.0}, corner + size, corner + Vec2{0.0, size.y}, corner});
}

void planBlock(const Item& item, Plan& plan)
{
    std::ranges::copy(outlineOf(item).segments(), std::back_inserter(plan.barriers));
    plan.solidPoints.push_back(item.point("position") + sizeOf(item) * 0.5);
}

/// A fixed solid of one temperature, such as food in a fridge.
class Block final : public Part {
public:
    Block(const Item& item, World& world) : Part(item, world), m_outline(outlineOf(item))
    {
        const Material made = materialOf(item, world.scene);
        const Vec2 size = sizeOf(item);
        const double massPerDepth = made.density * size.x * size.y;
        const double mass = item.optionalNumber("mass").value_or(massPerDepth * world.setting.depth);
        // A light block does not reach from the front to the back, and shows those two faces as well.
        const double depth = std::min(mass / massPerDepth, world.setting.depth);
        // From the mean temperature of a slab to its faces: a sixth of its thickness.
        const double resistance = std::min(size.x, size.y) / (6.0 * made.conductivity);
        m_body = world.solids.addBody(mass * made.specificHeat,
                                      item.optionalNumber("temperature").value_or(world.setting.roomTemperature));

        const double frontAndBack = 2.0 * size.x * size.y * std::min(1.0, 4.0 * (1.0 - depth / world.setting.depth));
        const Finish finish = finishOf(item, made);
        world.addSurface({.body = m_body,
                          .area = m_outline.length() * depth + frontAndBack,
                          .resistance = resistance,
                          .radiating = finish.emissivity,
                          .scale = size.y,
                          .absorbing = finish.absorbed,
                          .clear = finish.passed},
                         {&m_outline, 0.0, m_outline.length(), -1.0});
    }

    void read(std::span<double> values) const override
    {
        values[0] = world().solids.temperature(m_body);
        values[1] = 0.0;
        for (const Surface& surface :
             std::span(world().solids.surfaces()).subspan(share().firstSurface, share().surfaces)) {
            values[1] += surface.film.totalMass();
        }
    }

    std::optional<double> temperatureInside(Vec2 point) const override
    {
        return m_outline.encloses(point) ? std::optional(world().solids.temperature(m_body)) : std::nullopt;
    }

    void draw(Picture& picture) const override
    {
        const Vec2 size = sizeOf(item());
        picture.bodies.push_back({materialOf(item(), world().scene).key == "food" ? "food" : "block",
                                  item().point("position") + size * 0.5, size});
    }

private:
    Path m_outline;
    int m_body = 0;
};

} // namespace

PartKind blockKind()
{
    using namespace property;
    return {{"block",
             SIM_TEXT("Parts", "Block"),
             SIM_TEXT("Parts", "A fixed solid of one temperature, such as food in a fridge."),
             Shelf::Walls,
             {point("position", SIM_TEXT("Parts", "Bottom left corner")),
              number("width", SIM_TEXT("Parts", "Width"), Quantity::Length, 0.1, 0.002, 10.0)
                  .withHelp(SIM_TEXT("Parts", "From left to right.")),
              number("height", SIM_TEXT("Parts", "Height"), Quantity::Length, 0.1, 0.002, 10.0)
                  .withHelp(SIM_TEXT("Parts", "From bottom to top.")),
              materialProperty({"food", "steel", "copper", "glass"}),
              automatic("mass", SIM_TEXT("Parts", "Mass"), Quantity::Mass, 0.001, 1e4)
                  .withHelp(SIM_TEXT("Parts", "Automatic: that of a block as deep as the scene.")),
              renewing(automatic("temperature", SIM_TEXT("Parts", "Starting temperature"), Quantity::Temperature,
                                 -100.0, 500.0)
                           .withHelp(SIM_TEXT("Parts", "Automatic: that of the room."))),
              finishProperty(), absorptivityProperty()},
             {{"temperature", SIM_TEXT("Parts", "Temperature"), Quantity::Temperature},
              {"dew", SIM_TEXT("Parts", "Dew and frost"), Quantity::Mass}}},
            make<Block>,
            planBlock};
}

} // namespace enthalpia::lab
