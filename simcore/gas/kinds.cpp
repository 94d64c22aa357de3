#include "simcore/gas/kinds.h"

#include "simcore/gas/species.h"
#include "simcore/model/common_items.h"

namespace enthalpia::gas {
namespace {

using namespace property;

constexpr double coldest = -272.15;
constexpr double hottest = 10'000.0;

Property temperatureProperty(Text help)
{
    return number("temperature", SIM_TEXT("Gas", "Temperature"), Quantity::Temperature, 20.0, coldest, hottest)
        .withHelp(help);
}

Property positionProperty()
{
    return point("position", SIM_TEXT("Parts", "Position"));
}

Property extentProperty(std::string key, Text label, double initial, double least)
{
    return number(std::move(key), label, Quantity::Length, initial, least, 10.0)
        .withHelp(SIM_TEXT("Gas", "Measured from its bottom left corner."));
}

std::vector<Choice> substanceChoices()
{
    std::vector<Choice> choices;
    choices.reserve(substances.size());
    for (const Substance& substance : substances) {
        choices.push_back({substance.key, substance.label});
    }
    return choices;
}

std::vector<Property> wallProperties()
{
    return {polyline("points", SIM_TEXT("Parts", "Points")),
            choice("walls", SIM_TEXT("Gas", "Walls"),
                   {{"heated", SIM_TEXT("Gas", "At a set temperature")}, {"insulated", SIM_TEXT("Gas", "Insulated")}})
                .withHelp(SIM_TEXT("Gas", "An insulated wall leaves the speed of a molecule as it is.")),
            temperatureProperty(SIM_TEXT("Gas", "Molecules leave the wall with this temperature."))
                .onlyIf("walls", "heated")};
}

std::vector<ChannelKind> regionChannels(bool withPressure)
{
    std::vector<ChannelKind> channels{
        {"count", SIM_TEXT("Gas", "Molecules"), Quantity::Count, true},
        {"gasTemperature", SIM_TEXT("Gas", "Temperature of the gas"), Quantity::Temperature},
        {"kelvin", SIM_TEXT("Gas", "Absolute temperature"), Quantity::TemperatureDifference},
        {"amount", SIM_TEXT("Gas", "Amount of substance"), Quantity::Amount, true},
        {"volume", SIM_TEXT("Gas", "Volume"), Quantity::Volume}};
    if (withPressure) {
        channels.push_back({"pressure", SIM_TEXT("Gas", "Pressure"), Quantity::Pressure});
    }
    return channels;
}

ItemKind worldKind()
{
    // The order of the choices is that of Settings::Hold.
    return {
        .key = "world",
        .label = SIM_TEXT("Gas", "Scene"),
        .help = SIM_TEXT("Gas", "The size of the scene, its clock, and how molecules bounce."),
        .properties =
            {choice("hold", SIM_TEXT("Gas", "Hold constant"),
                    {{"nothing", SIM_TEXT("Gas", "Nothing")},
                     {"volume", SIM_TEXT("Gas", "Volume")},
                     {"temperature", SIM_TEXT("Gas", "Temperature")},
                     {"pressure", SIM_TEXT("Gas", "Pressure")}})
                 .withHelp(
                     SIM_TEXT("Gas", "Locks all pistons, keeps the gas at one temperature, or loads all pistons.")),
             temperatureProperty(SIM_TEXT("Gas", "The gas is kept at this temperature.")).onlyIf("hold", "temperature"),
             number("pressure", SIM_TEXT("Gas", "Pressure"), Quantity::Pressure, 101.325, 0.0, 10'000.0)
                 .withHelp(SIM_TEXT("Gas", "The load on every piston."))
                 .onlyIf("hold", "pressure"),
             number("gravity", SIM_TEXT("Gas", "Gravity"), Quantity::Acceleration, 0.0, 0.0, 1e7)
                 .withHelp(SIM_TEXT("Gas", "It takes about 1,000,000 m/s² to show in a chamber of this size.")),
             choice("colours", SIM_TEXT("Gas", "Colour of molecules"),
                    {{"gas", SIM_TEXT("Gas", "By gas")}, {"energy", SIM_TEXT("Gas", "By energy")}})
                 .withHelp(SIM_TEXT("Gas", "By energy, slow molecules are blue and fast ones orange.")),
             number("randomBounce", SIM_TEXT("Gas", "Random bounce"), Quantity::Ratio, 0.2, 0.0, 1.0)
                 .withHelp(SIM_TEXT("Gas", "The chance that a wall sends a molecule off at a random angle.")),
             number("equilibrium", SIM_TEXT("Gas", "Heat exchange"), Quantity::Ratio, 0.9, 0.0, 1.0)
                 .withHelp(SIM_TEXT("Gas", "The chance that a molecule takes on the temperature of a heated wall.")),
             number("averagingTime", SIM_TEXT("Gas", "Averaging time"), Quantity::Time, 5e-4, 1e-6, 10.0)
                 .withHelp(SIM_TEXT("Gas", "Pressures are the mean of the impacts over about this time.")),
             number("timeStep", SIM_TEXT("Gas", "Time step"), Quantity::Time, 3e-6, 1e-8, 1e-3)
                 .withHelp(SIM_TEXT("Gas", "The lab time of one step. Impacts are found exactly at any step.")),
             number("delay", SIM_TEXT("Gas", "Delay"), Quantity::Time, 0.03, 0.001, 10.0)
                 .withHelp(SIM_TEXT("Gas", "The real time from one step to the next, at the usual speed.")),
             number("mostMolecules", SIM_TEXT("Gas", "Most molecules"), Quantity::Count, 20'000.0, 0.0,
                    mostMoleculesEver)
                 .withHelp(SIM_TEXT("Gas", "The pointer adds no molecules beyond this number.")),
             extentProperty("width", SIM_TEXT("Parts", "Width"), 0.4, 0.01),
             extentProperty("height", SIM_TEXT("Parts", "Height"), 0.25, 0.01),
             advanced(number("depth", SIM_TEXT("Parts", "Depth"), Quantity::Length, 0.1, 0.001, 10.0)
                          .withHelp(SIM_TEXT("Gas", "It turns areas into volumes, and forces into pressures."))),
             advanced(number("scale", SIM_TEXT("Gas", "Molecules per dot"), Quantity::Number, 2.5e19, 1.0, 1e25)
                          .withHelp(SIM_TEXT("Gas", "How many real molecules one drawn molecule stands for."))),
             advanced(number("seed", SIM_TEXT("Gas", "Random seed"), Quantity::Count, 1.0, 0.0, 1e9)
                          .withHelp(SIM_TEXT("Gas", "Another number gives another run of the same experiment.")))},
        .single = true};
}

ItemKind ledgerKind()
{
    return {.key = "ledger",
            .label = SIM_TEXT("Gas", "Energy balance"),
            .help = SIM_TEXT("Gas", "The energy of all molecules, and where it came from."),
            .channels = {{"energy", SIM_TEXT("Gas", "Internal energy"), Quantity::Energy},
                         {"heat", SIM_TEXT("Gas", "Heat taken up"), Quantity::Energy},
                         {"work", SIM_TEXT("Gas", "Work done on the gas"), Quantity::Energy},
                         {"energyError", SIM_TEXT("Gas", "Error in the energy"), Quantity::Ratio},
                         {"massError", SIM_TEXT("Gas", "Share of molecules lost"), Quantity::Ratio}},
            .single = true};
}

ItemKind chamberKind()
{
    return {.key = "chamber",
            .label = SIM_TEXT("Gas", "Chamber"),
            .help = SIM_TEXT("Gas", "A closed wall of any shape, which also measures the gas within."),
            .shelf = Shelf::Walls,
            .properties = wallProperties(),
            .channels = regionChannels(true),
            .carries = true};
}

ItemKind wallKind()
{
    ItemKind kind{"wall", SIM_TEXT("Parts", "Wall"),
                  SIM_TEXT("Gas", "Turns molecules back. It can be taken away, like a divider."), Shelf::Walls,
                  wallProperties()};
    kind.properties[1].initial = std::string("insulated");
    kind.properties.push_back(flag("removed", SIM_TEXT("Gas", "Taken away"), false)
                                  .withHelp(SIM_TEXT("Gas", "Molecules pass until it is put back.")));
    kind.properties.push_back(automatic("removeAt", SIM_TEXT("Gas", "Take away at"), Quantity::Time, 0.0, 1000.0)
                                  .withHelp(SIM_TEXT("Gas", "The time at which it goes. Without one, it stays.")));
    return kind;
}

ItemKind holeKind()
{
    return {
        .key = "hole",
        .label = SIM_TEXT("Gas", "Hole"),
        .help = SIM_TEXT("Gas", "An opening in the wall that it lies on."),
        .shelf = Shelf::Walls,
        .properties = {positionProperty(), number("size", SIM_TEXT("Gas", "Size"), Quantity::Ratio, 0.2, 0.0, 1.0)
                                               .withHelp(SIM_TEXT("Gas", "Its share of that straight piece of wall."))},
        .carried = true};
}

ItemKind pistonKind()
{
    const auto ofMoved = [](Property described, Text help) {
        return std::move(described).withHelp(help).onlyIf("mode", "moved");
    };
    return {.key = "piston",
            .label = SIM_TEXT("Gas", "Piston"),
            .help = SIM_TEXT("Gas", "An insulated wall that slides. Draw it across a chamber with parallel walls."),
            .shelf = Shelf::Devices,
            .properties = {point("from", SIM_TEXT("Gas", "One end")), point("to", SIM_TEXT("Gas", "Other end")),
                           choice("mode", SIM_TEXT("Gas", "Drive"),
                                  {{"held", SIM_TEXT("Gas", "Held")},
                                   {"moved", SIM_TEXT("Gas", "Moved")},
                                   {"loaded", SIM_TEXT("Gas", "Loaded")}})
                               .withHelp(SIM_TEXT(
                                   "Gas", "It stays where it is, travels at a set speed, or gives way to the gas.")),
                           ofMoved(number("travel", SIM_TEXT("Gas", "Travel"), Quantity::Length, 0.05, -10.0, 10.0),
                                   SIM_TEXT("Gas", "How far it moves into the gas. A negative value draws it out.")),
                           ofMoved(number("speed", SIM_TEXT("Gas", "Speed"), Quantity::Speed, 10.0, 0.01, 1000.0),
                                   SIM_TEXT("Gas", "Up to about 15 m/s it is slow for molecules at room temperature.")),
                           ofMoved(number("wait", SIM_TEXT("Gas", "Starts at"), Quantity::Time, 0.0, 0.0, 1000.0),
                                   SIM_TEXT("Gas", "Until this time it stands still.")),
                           ofMoved(flag("returns", SIM_TEXT("Gas", "Back and forth"), false),
                                   SIM_TEXT("Gas", "It turns round at each end of its travel.")),
                           number("load", SIM_TEXT("Gas", "Load"), Quantity::Pressure, 101.325, 0.0, 10'000.0)
                               .withHelp(SIM_TEXT("Gas", "The pressure with which it is pushed into the gas."))
                               .onlyIf("mode", "loaded")},
            .channels = {{"distance", SIM_TEXT("Gas", "Distance moved"), Quantity::Length},
                         {"volume", SIM_TEXT("Gas", "Volume"), Quantity::Volume},
                         {"pressure", SIM_TEXT("Gas", "Pressure"), Quantity::Pressure},
                         {"work", SIM_TEXT("Gas", "Work done on the gas"), Quantity::Energy}},
            .carried = true};
}

ItemKind gasKind()
{
    std::vector<Choice> choices = substanceChoices();
    choices.push_back({"other", SIM_TEXT("Gas", "Other")});
    return {
        .key = "gas",
        .label = SIM_TEXT("Gas", "Gas"),
        .help = SIM_TEXT("Gas", "Molecules that start evenly spread over the space around this place."),
        .shelf = Shelf::Fluids,
        .properties =
            {positionProperty(),
             choice("substance", SIM_TEXT("Gas", "Substance"), std::move(choices))
                 .withHelp(SIM_TEXT("Gas", "It sets the mass of the molecules. They neither spin nor vibrate.")),
             number("molarMass", SIM_TEXT("Gas", "Molar mass"), Quantity::MolarMass, 28.0, 1.0, 1000.0)
                 .withHelp(SIM_TEXT("Gas", "At one temperature, heavier molecules are slower."))
                 .onlyIf("substance", "other"),
             renewing(
                 number("count", SIM_TEXT("Gas", "Molecules"), Quantity::Count, 1000.0, 0.0, mostMoleculesEver)
                     .withHelp(SIM_TEXT("Gas", "How many are drawn. In a run, the difference is added or taken out."))),
             renewing(temperatureProperty(SIM_TEXT("Gas", "The temperature with which it starts."))),
             flag("collisions", SIM_TEXT("Gas", "Collisions"), true)
                 .withHelp(SIM_TEXT("Gas", "With them the molecules are hard discs, and without them points.")),
             flag("traced", SIM_TEXT("Gas", "Trace a molecule"), false)
                 .withHelp(SIM_TEXT("Gas", "Draws the path that it has taken.")),
             advanced(automatic("diameter", SIM_TEXT("Gas", "Diameter"), Quantity::Length, 1e-7, 0.1)
                          .withHelp(SIM_TEXT("Gas",
                                             "Of a disc. Unless it is given, the discs cover 0.1 % of the chambers."))),
             advanced(renewing(choice("fills", SIM_TEXT("Gas", "Fills"),
                                      {{"here", SIM_TEXT("Gas", "The space around it")},
                                       {"all", SIM_TEXT("Gas", "All closed spaces")}})
                                   .withHelp(SIM_TEXT("Gas", "Where it starts. For this, holes count as closed."))))},
        .channels = {{"count", SIM_TEXT("Gas", "Molecules"), Quantity::Count, true},
                     {"temperature", SIM_TEXT("Gas", "Temperature"), Quantity::Temperature},
                     {"kelvin", SIM_TEXT("Gas", "Absolute temperature"), Quantity::TemperatureDifference},
                     {"meanSpeed", SIM_TEXT("Gas", "Mean speed"), Quantity::Speed},
                     {"rmsSpeed", SIM_TEXT("Gas", "Root mean square speed"), Quantity::Speed},
                     {"centreHeight", SIM_TEXT("Gas", "Height of the centre of mass"), Quantity::Length},
                     {"collisionCount", SIM_TEXT("Gas", "Collisions"), Quantity::Count},
                     {"tracedSpeed", SIM_TEXT("Gas", "Speed of the traced molecule"), Quantity::Speed, true},
                     {"tracedDistance", SIM_TEXT("Gas", "Its distance from the start"), Quantity::Length}},
        .carried = true};
}

ItemKind particleKind()
{
    return {.key = "particle",
            .label = SIM_TEXT("Gas", "Heavy particle"),
            .help = SIM_TEXT("Gas", "A large disc that the molecules push about: Brownian motion."),
            .shelf = Shelf::Fluids,
            .properties = {renewing(positionProperty()),
                           number("diameter", SIM_TEXT("Gas", "Diameter"), Quantity::Length, 0.012, 1e-4, 0.5)
                               .withHelp(SIM_TEXT("Gas", "A larger particle is hit more often, and wanders less.")),
                           number("molarMass", SIM_TEXT("Gas", "Molar mass"), Quantity::MolarMass, 1400.0, 1.0, 1e7)
                               .withHelp(SIM_TEXT("Gas", "To compare: nitrogen has 28 g/mol.")),
                           flag("traced", SIM_TEXT("Gas", "Trace it"), true)
                               .withHelp(SIM_TEXT("Gas", "Draws the path that it has taken."))},
            .channels = {{"x", SIM_TEXT("Gas", "Place"), Quantity::Length},
                         {"y", SIM_TEXT("Gas", "Height"), Quantity::Length},
                         {"distance", SIM_TEXT("Gas", "Distance from the start"), Quantity::Length},
                         {"speed", SIM_TEXT("Gas", "Speed"), Quantity::Speed},
                         {"impacts", SIM_TEXT("Gas", "Impacts"), Quantity::Count}},
            .carried = true};
}

ItemKind gaugeKind()
{
    return {.key = "gauge",
            .label = SIM_TEXT("Gas", "Gas meter"),
            .help = SIM_TEXT("Gas", "Measures the pressure, volume and temperature of the space around it."),
            .shelf = Shelf::Instruments,
            .properties = {positionProperty()},
            .channels = regionChannels(true),
            .carried = true};
}

ItemKind zoneKind()
{
    return {.key = "zone",
            .label = SIM_TEXT("Gas", "Counting frame"),
            .help = SIM_TEXT("Gas", "Counts the molecules in a rectangle, without being in their way."),
            .shelf = Shelf::Instruments,
            .properties = {positionProperty(), extentProperty("width", SIM_TEXT("Parts", "Width"), 0.05, 0.001),
                           extentProperty("height", SIM_TEXT("Parts", "Height"), 0.05, 0.001),
                           reference("gas", SIM_TEXT("Gas", "Gas"), {"gas"})
                               .withHelp(SIM_TEXT("Gas", "The one gas that it counts. Without one, it counts all."))},
            .channels = regionChannels(false),
            .carried = true};
}

ItemKind histogramKind()
{
    return {"histogram",
            SIM_TEXT("Gas", "Histogram"),
            SIM_TEXT("Gas", "Shows how the speeds or heights are spread, with the curve that theory expects."),
            Shelf::Instruments,
            {positionProperty(), extentProperty("width", SIM_TEXT("Parts", "Width"), 0.12, 0.001),
             extentProperty("height", SIM_TEXT("Parts", "Height"), 0.06, 0.001),
             choice("shows", SIM_TEXT("Gas", "Shows"),
                    {{"speed", SIM_TEXT("Gas", "Speed")}, {"height", SIM_TEXT("Gas", "Height")}})
                 .withHelp(SIM_TEXT("Gas", "The curve is Maxwell's distribution, or the barometric formula.")),
             reference("region", SIM_TEXT("Gas", "Within"), {"chamber", "gauge", "zone"})
                 .withHelp(SIM_TEXT("Gas", "Where it counts. Without one, it counts in the whole scene.")),
             advanced(automatic("topSpeed", SIM_TEXT("Gas", "Highest speed"), Quantity::Speed, 1.0, 1e5)
                          .withHelp(SIM_TEXT("Gas", "The end of the axis. Set it to compare two histograms."))
                          .onlyIf("shows", "speed")),
             advanced(number("bars", SIM_TEXT("Gas", "Bars"), Quantity::Count, 20.0, 2.0, 200.0)
                          .withHelp(SIM_TEXT("Gas", "Fewer bars scatter less.")))}};
}

std::vector<ItemKind> actionKinds()
{
    std::vector<Choice> choices = substanceChoices();
    choices.insert(choices.begin(), {"same", SIM_TEXT("Gas", "As in the scene")});
    return {{"add-molecules",
             SIM_TEXT("Gas", "Add molecules"),
             SIM_TEXT("Gas", "Click to add molecules, and hold to add more."),
             Shelf::None,
             {positionProperty(),
              choice("substance", SIM_TEXT("Gas", "Substance"), std::move(choices))
                  .withHelp(SIM_TEXT("Gas", "They join the first gas of this substance.")),
              number("count", SIM_TEXT("Gas", "Molecules"), Quantity::Count, 20.0, 1.0, mostMoleculesEver)
                  .withHelp(SIM_TEXT("Gas", "How many one click adds.")),
              automatic("temperature", SIM_TEXT("Gas", "Temperature"), Quantity::Temperature, coldest, hottest)
                  .withHelp(SIM_TEXT("Gas", "Unless it is given, that of the chamber's walls."))}},
            {"push-piston",
             SIM_TEXT("Gas", "Push a piston"),
             SIM_TEXT("Gas", "Drag, and the nearest piston follows."),
             Shelf::None,
             {positionProperty()}},
            {"trace",
             SIM_TEXT("Gas", "Trace a molecule"),
             SIM_TEXT("Gas", "Click a molecule to draw its path."),
             Shelf::None,
             {positionProperty()}}};
}

} // namespace

Registry gasRegistry()
{
    Registry registry{.kinds = {worldKind(), ledgerKind(), chamberKind(), wallKind(), holeKind(), pistonKind(),
                                gasKind(), particleKind(), gaugeKind(), zoneKind(), histogramKind()},
                      .actions = actionKinds()};
    std::ranges::move(labellingKinds(), std::back_inserter(registry.kinds));
    registry.presets = {
        {"insulated-chamber",
         SIM_TEXT("Gas", "Insulated chamber"),
         SIM_TEXT("Gas", "A chamber whose walls pass no heat."),
         "chamber",
         {{"walls", std::string("insulated")}}},
        {"heated-wall",
         SIM_TEXT("Gas", "Heated wall"),
         SIM_TEXT("Gas", "A wall that is kept hot."),
         "wall",
         {{"walls", std::string("heated")}, {"temperature", 300.0}}},
        {"light-gas",
         SIM_TEXT("Gas", "Helium"),
         SIM_TEXT("Gas", "A light gas, whose molecules are fast."),
         "gas",
         {{"substance", std::string("helium")}}},
    };
    return registry;
}

} // namespace enthalpia::gas
