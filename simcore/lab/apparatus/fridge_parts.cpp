// The cabinet and the coil, which fits into it above the shelf.

#include "simcore/base/path.h"
#include "simcore/lab/apparatus/apparatus.h"
#include "simcore/lab/apparatus/workshop.h"

namespace enthalpia::lab {
namespace {

using namespace std::string_literals;

/// That of a household fridge, where the scene has room for one.
Vec2 cabinetSize(const Setting& setting)
{
    const double height =
        std::min({0.75 * setting.size.y, 0.6 * setting.size.x, std::max(1.4, 10.0 * setting.airCell)});
    return {roundedSize(std::clamp(std::max(0.6, 6.0 * setting.airCell), 0.45 * height, 0.75 * height)),
            roundedSize(height)};
}

std::vector<Item> buildCabinet(const Item& choices, const Scene& scene)
{
    Workshop workshop(choices, scene);
    const Vec2 usual = cabinetSize(workshop.setting());
    const double half = 0.5 * workshop.chosen("width", usual.x);
    const double height = workshop.chosen("height", usual.y);
    const double thickness = workshop.chosen("thickness", roundedSize(std::min(0.04, 0.1 * half)));
    const double floor = 0.5 * thickness;
    const double top = floor + height;
    workshop.add("wall", "case",
                 {{"points", std::vector<Vec2>{{-half, top}, {half, top}, {half, floor}, {-half, floor}}},
                  {"material", "insulation"s},
                  {"thickness", thickness}});
    workshop.add("wall", "door",
                 {{"points", std::vector<Vec2>{{-half, floor}, {-half, top}}},
                  {"material", "insulation"s},
                  {"thickness", thickness},
                  {"airtight", false}});
    // Air passes it on both sides.
    const double shelf = floor + 0.4 * height;
    workshop.add("wall", "shelf",
                 {{"points", std::vector<Vec2>{{-0.55 * half, shelf}, {0.55 * half, shelf}}},
                  {"material", "glass"s},
                  {"thickness", 0.004}});
    return workshop.finish(2.0 * half > workshop.setting().size.x ? "width" : "height");
}

std::vector<Item> buildCoil(const Item& choices, const Scene& scene)
{
    constexpr double bore = 0.006;
    constexpr double outerDiameter = 0.008;
    constexpr double fridgeSurface = 0.6; // m², about that of a household fridge's condenser
    Workshop workshop(choices, scene);
    const Vec2 cabinet = cabinetSize(workshop.setting());
    const double half = 0.5 * workshop.chosen("width", roundedSize(0.6 * cabinet.x));
    const double height = workshop.chosen("height", roundedSize(0.3 * cabinet.y));
    const auto loops = static_cast<int>(std::lround(choices.number("loops")));
    const double side = choices.word("ends") == "right" ? half : -half;
    const double pitch = height / (2 * loops - 1);
    std::vector<Vec2> points;
    for (int loop = 0; loop < loops; ++loop) {
        const double upper = height - 2 * loop * pitch;
        const double bend = loop == 0 ? side : 0.7 * side;
        const double nextBend = loop == loops - 1 ? side : 0.7 * side;
        points.insert(points.end(), {{bend, upper}, {-side, upper}, {-side, upper - pitch}, {nextBend, upper - pitch}});
    }
    const double bare = std::numbers::pi * outerDiameter * Path(points).length();
    workshop.add("pipe", "coil",
                 {{"points", points},
                  {"bore", bore},
                  {"surfaceFactor", roundedSize(workshop.chosen("surfaceFactor", fridgeSurface / bare))}});
    return workshop.finish(2.0 * half > workshop.setting().size.x ? "width" : "height");
}

std::vector<Property> withSize(std::vector<Property> properties)
{
    const Text help = SIM_TEXT("Apparatus", "Automatic: a size that suits the scene.");
    properties.insert(
        properties.begin(),
        {property::automatic("width", SIM_TEXT("Parts", "Width"), Quantity::Length, 0.02, 20.0).withHelp(help),
         property::automatic("height", SIM_TEXT("Parts", "Height"), Quantity::Length, 0.02, 20.0).withHelp(help)});
    return properties;
}

} // namespace

Apparatus cabinet()
{
    return {{"cabinet", SIM_TEXT("Apparatus", "Insulated cabinet"),
             SIM_TEXT("Apparatus", "The case of a fridge, with a door and a shelf."), Shelf::Apparatus,
             withSize({property::automatic("thickness", SIM_TEXT("Parts", "Thickness of the insulation"),
                                           Quantity::Length, 0.001, 0.5)
                           .withHelp(SIM_TEXT("Apparatus", "Automatic: a size that suits the scene."))})},
            buildCabinet};
}

Apparatus coil()
{
    using namespace property;
    return {{"coil", SIM_TEXT("Apparatus", "Finned coil"),
             SIM_TEXT("Apparatus", "A winding pipe with fins: the evaporator or the condenser of a fridge."),
             Shelf::Apparatus,
             withSize({number("loops", SIM_TEXT("Apparatus", "Loops"), Quantity::Number, 3.0, 1.0, 20.0)
                           .withHelp(SIM_TEXT("Apparatus", "How often it runs there and back.")),
                       choice("ends", SIM_TEXT("Apparatus", "Ends"),
                              {{"right", SIM_TEXT("Apparatus", "On the right")},
                               {"left", SIM_TEXT("Apparatus", "On the left")}})
                           .withHelp(SIM_TEXT("Apparatus", "The side on which pipes join it.")),
                       automatic("surfaceFactor", SIM_TEXT("Parts", "Surface with fins, as a multiple"),
                                 Quantity::Number, 1.0, 100.0)
                           .withHelp(SIM_TEXT("Apparatus", "Automatic: 0.6 m² in all, as in a household fridge."))})},
            buildCoil};
}

} // namespace enthalpia::lab
