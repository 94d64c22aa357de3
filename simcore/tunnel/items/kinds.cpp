#include "simcore/tunnel/items/kinds.h"

#include "simcore/model/common_items.h"

namespace enthalpia::tunnel {
namespace {

using namespace property;

Property placeProperty()
{
    return point("position", SIM_TEXT("Parts", "Position"));
}

Property lengthProperty(std::string key, Text label, double initial, Text help)
{
    return number(std::move(key), label, Quantity::Length, initial, 0.0001, 500.0).withHelp(help);
}

Property smokeDensityProperty()
{
    return number("density", SIM_TEXT("Tunnel", "Density of the smoke"), Quantity::Ratio, 1.0, 0.0, 1.0)
        .withHelp(SIM_TEXT("Tunnel", "At 0 it gives no smoke."));
}

Property slidingProperty(Text help)
{
    return number("speed", SIM_TEXT("Tunnel", "Speed of the surface"), Quantity::Speed, 0.0, -1000.0, 1000.0)
        .withHelp(help);
}

/// In the order in which Meters::read fills them in.
std::vector<ChannelKind> loadChannels()
{
    return {{"drag", SIM_TEXT("Tunnel", "Drag coefficient"), Quantity::Number},
            {"lift", SIM_TEXT("Tunnel", "Lift coefficient"), Quantity::Number},
            {"dragForce", SIM_TEXT("Tunnel", "Drag"), Quantity::Force},
            {"liftForce", SIM_TEXT("Tunnel", "Lift"), Quantity::Force},
            {"torque", SIM_TEXT("Tunnel", "Torque"), Quantity::Torque},
            {"frequency", SIM_TEXT("Tunnel", "Shedding frequency"), Quantity::Rate, true},
            {"strouhal", SIM_TEXT("Tunnel", "Strouhal number"), Quantity::Number, true}};
}

Property ownLengthProperty()
{
    return advanced(automatic("length", SIM_TEXT("Tunnel", "Typical length"), Quantity::Length, 0.0001, 1000.0))
        .withHelp(
            SIM_TEXT("Tunnel", "Its coefficients refer to this. Unless it is given, its height across the wind."));
}

std::vector<ItemKind> tunnelActions()
{
    const auto size = [] {
        return number("size", SIM_TEXT("Tunnel", "Size"), Quantity::Ratio, 0.1, 0.01, 1.0)
            .withHelp(SIM_TEXT("Tunnel", "As a share of the tunnel's shorter side."));
    };
    return {{"stir",
             SIM_TEXT("Tunnel", "Stir"),
             SIM_TEXT("Tunnel", "Drag through the fluid to take it along."),
             Shelf::None,
             {placeProperty(), size()}},
            {"puff",
             SIM_TEXT("Tunnel", "Puff smoke"),
             SIM_TEXT("Tunnel", "Click or drag to leave smoke in the flow."),
             Shelf::None,
             {placeProperty(), size()}}};
}

} // namespace

std::vector<ItemKind> obstacleKinds()
{
    return {
        {"wall",
         SIM_TEXT("Parts", "Wall"),
         SIM_TEXT("Tunnel", "A thin wall of any shape, which the fluid sticks to on both sides."),
         Shelf::Walls,
         {polyline("points", SIM_TEXT("Parts", "Points")),
          slidingProperty(SIM_TEXT("Tunnel", "It slides like a belt, in the direction in which it was drawn.")),
          ownLengthProperty()},
         loadChannels()},
        {"obstacle",
         SIM_TEXT("Tunnel", "Obstacle"),
         SIM_TEXT("Tunnel", "A solid body of any outline. A straight line closes what is left open."),
         Shelf::Walls,
         {polyline("points", SIM_TEXT("Parts", "Points")),
          slidingProperty(SIM_TEXT("Tunnel", "Its surface runs around it like a belt, anticlockwise.")),
          ownLengthProperty()},
         loadChannels()},
        {"cylinder",
         SIM_TEXT("Tunnel", "Cylinder"),
         SIM_TEXT("Tunnel", "A round body, which can spin."),
         Shelf::Walls,
         {placeProperty(),
          lengthProperty("diameter", SIM_TEXT("Tunnel", "Diameter"), 0.1,
                         SIM_TEXT("Tunnel", "Its coefficients refer to this.")),
          number("spin", SIM_TEXT("Tunnel", "Spin"), Quantity::Number, 0.0, -20.0, 20.0)
              .withHelp(SIM_TEXT("Tunnel", "The speed of its surface over that of the flow, ω·r/U, anticlockwise."))},
         loadChannels()},
        {"wing",
         SIM_TEXT("Tunnel", "Wing"),
         SIM_TEXT("Tunnel", "A four-digit NACA profile, held a quarter of the way from its nose."),
         Shelf::Walls,
         {placeProperty(),
          number("angle", SIM_TEXT("Tunnel", "Angle of attack"), Quantity::Angle, 8.0, -180.0, 180.0)
              .withHelp(SIM_TEXT("Tunnel", "Nose up, for wind from the left.")),
          lengthProperty("chord", SIM_TEXT("Tunnel", "Chord"), 0.4,
                         SIM_TEXT("Tunnel", "From nose to tail. Its coefficients refer to this.")),
          number("camber", SIM_TEXT("Tunnel", "Camber"), Quantity::Ratio, 0.02, 0.0, 0.2)
              .withHelp(SIM_TEXT("Tunnel", "How far its middle line arches, over the chord: 2 % for NACA 2412.")),
          advanced(number("crest", SIM_TEXT("Tunnel", "Place of the camber"), Quantity::Ratio, 0.4, 0.1, 0.9))
              .withHelp(SIM_TEXT("Tunnel", "Where the middle line is highest: at 40 % of the chord for NACA 2412.")),
          number("thickness", SIM_TEXT("Tunnel", "Thickness"), Quantity::Ratio, 0.12, 0.01, 0.4)
              .withHelp(SIM_TEXT("Tunnel", "Over the chord: 12 % for NACA 2412."))},
         loadChannels()}};
}

std::vector<ItemKind> flowKinds()
{
    const Text from = SIM_TEXT("Tunnel", "From");
    const Text to = SIM_TEXT("Tunnel", "To");
    const Text diameter = SIM_TEXT("Tunnel", "Diameter");
    const Text leastSize = SIM_TEXT("Tunnel", "The grid makes it about two cells wide at least.");
    return {
        {"inflow",
         SIM_TEXT("Tunnel", "Inflow"),
         SIM_TEXT("Tunnel", "Blows in through a stretch of the nearest side."),
         Shelf::Devices,
         {point("from", from), point("to", to),
          automatic("speed", SIM_TEXT("Tunnel", "Mean speed"), Quantity::Speed, -1000.0, 1000.0)
              .withHelp(SIM_TEXT("Tunnel", "Unless it is given, the tunnel's speed. Below 0 it sucks.")),
          flag("parabolic", SIM_TEXT("Tunnel", "Parabolic inflow"), false)
              .withHelp(SIM_TEXT("Tunnel", "Fastest in the middle, as after a long channel."))}},
        {"outflow",
         SIM_TEXT("Tunnel", "Outflow"),
         SIM_TEXT("Tunnel", "Opens a stretch of the nearest side."),
         Shelf::Devices,
         {point("from", from), point("to", to)}},
        {"source",
         SIM_TEXT("Tunnel", "Source"),
         SIM_TEXT("Tunnel", "Fluid wells up here, as through a hole in the back wall."),
         Shelf::Devices,
         {placeProperty(),
          number("rate", SIM_TEXT("Tunnel", "Yield"), Quantity::AreaRate, 0.1, -1000.0, 1000.0)
              .withHelp(SIM_TEXT("Tunnel", "Volume per second and metre of depth. Below 0 it is a sink.")),
          lengthProperty("diameter", diameter, 0.06,
                         SIM_TEXT("Tunnel", "The grid makes it six cells wide at least."))}},
        {"vortex",
         SIM_TEXT("Tunnel", "Vortex"),
         SIM_TEXT("Tunnel", "Sets the fluid turning at the start, or when it is placed in a run."),
         Shelf::Fluids,
         {placeProperty(),
          number("circulation", SIM_TEXT("Tunnel", "Circulation"), Quantity::AreaRate, 0.4, -1000.0, 1000.0)
              .withHelp(SIM_TEXT("Tunnel", "Γ, anticlockwise. Outside the core the speed is Γ/(2π·r).")),
          lengthProperty("radius", SIM_TEXT("Tunnel", "Radius of the core"), 0.05,
                         SIM_TEXT("Tunnel", "The vorticity falls off like a bell curve, to 37 % at this distance."))}},
        {"smoke",
         SIM_TEXT("Tunnel", "Smoke source"),
         SIM_TEXT("Tunnel", "Keeps a spot full of smoke, which the flow takes along."),
         Shelf::Fluids,
         {placeProperty(), lengthProperty("diameter", diameter, 0.05, leastSize), smokeDensityProperty()}},
        {"rake",
         SIM_TEXT("Tunnel", "Smoke rake"),
         SIM_TEXT("Tunnel", "A row of nozzles, which draw threads of smoke."),
         Shelf::Fluids,
         {point("from", from), point("to", to),
          number("count", SIM_TEXT("Tunnel", "Nozzles"), Quantity::Count, 8.0, 1.0, 200.0)
              .withHelp(SIM_TEXT("Tunnel", "They are spread evenly from end to end.")),
          smokeDensityProperty()}}};
}

std::vector<ItemKind> meterKinds()
{
    const ChannelKind circulation{"circulation", SIM_TEXT("Tunnel", "Circulation"), Quantity::AreaRate};
    const Text x = SIM_TEXT("Tunnel", "Place x");
    const Text y = SIM_TEXT("Tunnel", "Place y");
    const Text measured = SIM_TEXT("Parts", "Measured from the bottom left corner of the scene.");
    return {{"probe",
             SIM_TEXT("Tunnel", "Flow probe"),
             SIM_TEXT("Tunnel", "Reads the flow at one point, without disturbing it."),
             Shelf::Instruments,
             {number("x", x, Quantity::Length, 0.0, -limits::coordinate, limits::coordinate).withHelp(measured),
              number("y", y, Quantity::Length, 0.0, -limits::coordinate, limits::coordinate).withHelp(measured)},
             {{"speed", SIM_TEXT("Tunnel", "Speed"), Quantity::Speed},
              {"u", SIM_TEXT("Tunnel", "Velocity to the right"), Quantity::Speed},
              {"v", SIM_TEXT("Tunnel", "Velocity upwards"), Quantity::Speed},
              {"pressure", SIM_TEXT("Tunnel", "Pressure"), Quantity::Pressure},
              {"vorticity", SIM_TEXT("Tunnel", "Vorticity"), Quantity::Rate},
              {"smoke", SIM_TEXT("Tunnel", "Density of the smoke"), Quantity::Ratio}}},
            {"loop",
             SIM_TEXT("Tunnel", "Circulation loop"),
             SIM_TEXT("Tunnel", "Sums the velocity along a closed line, anticlockwise, and what flows out through it."),
             Shelf::Instruments,
             {polyline("points", SIM_TEXT("Parts", "Points"))},
             {circulation, {"outflow", SIM_TEXT("Tunnel", "Net outflow"), Quantity::AreaRate}}},
            {"ring",
             SIM_TEXT("Tunnel", "Circulation ring"),
             SIM_TEXT("Tunnel", "Measures the circulation around a circle, which can stay with a vortex."),
             Shelf::Instruments,
             {placeProperty(),
              lengthProperty("radius", SIM_TEXT("Tunnel", "Radius"), 0.12,
                             SIM_TEXT("Tunnel", "Twice the radius of a vortex's core takes in 98 % of it.")),
              flag("follows", SIM_TEXT("Tunnel", "Follows the vortex"), true)
                  .withHelp(SIM_TEXT("Tunnel", "It keeps the vorticity within it at its middle."))},
             {circulation, {"x", x, Quantity::Length}, {"y", y, Quantity::Length}}}};
}

Registry tunnelRegistry()
{
    Registry registry{.kinds = {worldKind()}, .actions = tunnelActions(), .smallAmounts = true};
    for (const auto describe : {obstacleKinds, flowKinds, meterKinds, labellingKinds}) {
        std::ranges::move(describe(), std::back_inserter(registry.kinds));
    }
    registry.presets = {{"belt",
                         SIM_TEXT("Tunnel", "Moving wall"),
                         SIM_TEXT("Tunnel", "A wall that slides like a belt, and drags the fluid along."),
                         "wall",
                         {{"speed", 1.0}}},
                        {"sink",
                         SIM_TEXT("Tunnel", "Sink"),
                         SIM_TEXT("Tunnel", "Fluid drains away here, as through a hole in the back wall."),
                         "source",
                         {{"rate", -0.1}}}};
    return registry;
}

} // namespace enthalpia::tunnel
