// The three items that every lab scene has: the world, the room and the ledger.

#include "simcore/lab/bodies/totals.h"
#include "simcore/lab/liquid/solver_choice.h"
#include "simcore/lab/liquid_picture.h"
#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/media.h"
#include "simcore/lab/parts/own_fluids.h"
#include "simcore/lab/plumbing/bursting.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

using namespace property;

class WorldPart final : public Part {
public:
    using Part::Part;

    void configure() override
    {
        world().clock.setLimit(item().number("timeLapse"));
        world().motion.setExpansion(item().number("expansion"));
    }

    void read(std::span<double> values) const override
    {
        const SolverReport solver = world().liquid.solverReport();
        const MotionTotals totals = totalsOf(world().liquid.particles(), world().setting.particleVolume());
        const bool wet = world().liquid.count() > 0;
        values[0] = world().clock.timeLapse();
        values[1] = wet ? solver.residual.value_or(noReading) : noReading;
        values[2] = wet ? solver.iterations.value_or(noReading) : noReading;
        values[3] = wet ? totals.kineticEnergy : noReading;
        values[4] = wet ? totals.angularMomentum : noReading;
    }

    void report(std::vector<Problem>& problems) const override
    {
        world().spaces.report(problems);
        reportBurstPipe(world(), problems);
        if (std::optional<Message> instability = world().liquid.solverReport().instability) {
            problems.push_back({std::move(*instability), item().id});
        }
        if (world().setting.liquid->gravity != gravity && reliesOnTheEarthsGravity()) {
            problems.push_back(
                doubt(SIM_TEXT("Lab", "Only free liquid and loose bodies feel this gravity. Pipes, taps, "
                                      "gauges and the flow of heat are calculated with the earth's.")));
        }
    }

private:
    bool reliesOnTheEarthsGravity() const
    {
        return std::ranges::any_of(world().parts, [](const auto& part) {
            constexpr std::array<std::string_view, 5> weighing{"pipe", "tap", "drain", "manometer", "balance"};
            return part->suppliesHeat() || std::ranges::count(weighing, part->item().kind->key) > 0;
        });
    }
};

class Room final : public Part {
public:
    using Part::Part;

    void configure() override
    {
        world().setting.roomTemperature = item().number("temperature");
        world().setting.roomHumidity = item().number("humidity");
        world().air.readRoom();
        fillWithRoomAir(world().plumbing.node(Plumbing::nodeOf(Compartments::room)), world().setting);
    }
};

class LedgerPart final : public Part {
public:
    using Part::Part;

    void read(std::span<double> values) const override
    {
        const Inventory held = world().inventory();
        values[0] = world().ledger.energyError(held);
        values[1] = world().ledger.massError(held);
    }

    void report(std::vector<Problem>& problems) const override
    {
        constexpr double mostError = 1e-4;
        std::array<double, 2> errors{};
        read(errors);
        if (!std::ranges::all_of(errors, [](double error) { return error < mostError; })) {
            problems.push_back(
                {{SIM_TEXT("Lab", "Mass or energy no longer add up, so the readings cannot be trusted.")}, item().id});
        }
    }
};

void checkCellCount(Vec2 size, double cell, double most, const char* key)
{
    if (const double count = size.x * size.y / (cell * cell); count > most) {
        throw InputError(
            SIM_TEXT("Lab", "This takes %1 grid cells, and the limit is %2. Make it larger or the scene smaller."),
            {std::round(count), most}, "world", key);
    }
}

} // namespace

Setting settingOf(const Scene& scene)
{
    const Item& world = scene.item("world");
    const Item& room = scene.item("room");
    const Vec2 size{world.number("width"), world.number("height")};
    const Setting setting{.size = size,
                          .depth = world.number("depth"),
                          .particleSize = world.optionalNumber("particleSize").value_or(automaticParticleSize(size)),
                          .airCell = world.optionalNumber("airCell").value_or(std::sqrt(size.x * size.y / 1000.0)),
                          .liquidSolver = world.word("liquidSolver"),
                          .liquid = std::make_shared<const LiquidSettings>(liquidSettingsOf(world)),
                          .roomTemperature = room.number("temperature"),
                          .roomPressure = room.number("pressure"),
                          .roomHumidity = room.number("humidity"),
                          .fluids = fluidsOf(scene)};
    checkCellCount(size, 2.0 * setting.particleSize, 2e6, "particleSize");
    checkCellCount(size, setting.airCell, 1e5, "airCell");
    if (const double most = std::min(size.x, size.y) / 8.0; setting.particleSize > most) {
        throw InputError(SIM_TEXT("Lab", "In a scene of this size, particles can be %1 m at most."), {most}, "world",
                         "particleSize");
    }
    return withMedia(setting, scene);
}

PartKind worldKind()
{
    PartKind kind{
        {"world",
         SIM_TEXT("Parts", "World"),
         SIM_TEXT("Parts", "The size of the scene, and how finely it is calculated."),
         Shelf::None,
         withView(
             {number("width", SIM_TEXT("Parts", "Width"), Quantity::Length, 0.6, 0.05, 100.0)
                  .withHelp(SIM_TEXT("Parts", "From left to right.")),
              number("height", SIM_TEXT("Parts", "Height"), Quantity::Length, 0.4, 0.05, 100.0)
                  .withHelp(SIM_TEXT("Parts", "From bottom to top.")),
              number("depth", SIM_TEXT("Parts", "Depth"), Quantity::Length, 0.1, 0.005, 10.0)
                  .withHelp(SIM_TEXT("Parts", "From front to back. It turns areas into litres.")),
              live(number("timeLapse", SIM_TEXT("Parts", "Time-lapse"), Quantity::Number, 60.0, 1.0, 3600.0)
                       .withHelp(SIM_TEXT("Parts", "The most lab time that passes in one second of visible motion."))),
              automatic("particleSize", SIM_TEXT("Parts", "Particle size"), Quantity::Length, 0.0005, 0.5)
                  .withHelp(SIM_TEXT("Parts", "Smaller particles show more detail and take longer.")),
              advanced(automatic("airCell", SIM_TEXT("Parts", "Air cell size"), Quantity::Length, 0.002, 5.0)
                           .withHelp(SIM_TEXT("Parts", "Smaller cells show more detail and take longer."))),
              live(
                  number("expansion", SIM_TEXT("Parts", "Visible thermal expansion"), Quantity::Number, 12.0, 1.0, 50.0)
                      .withHelp(SIM_TEXT(
                          "Parts", "It exaggerates the currents that heat drives in a liquid. 1 is true to life.")))}),
         {{"presentTimeLapse", SIM_TEXT("Parts", "Present time-lapse"), Quantity::Number, true},
          {"residual", SIM_TEXT("Parts", "Residual of the pressure solve"), Quantity::Number, true},
          {"iterations", SIM_TEXT("Parts", "Iterations"), Quantity::Count, true},
          {"kineticEnergy", SIM_TEXT("Parts", "Kinetic energy of the liquid"), Quantity::Energy},
          {"angularMomentum", SIM_TEXT("Parts", "Angular momentum of the liquid"), Quantity::AngularMomentum}},
         true},
        make<WorldPart>};
    std::ranges::move(solverProperties(), std::back_inserter(kind.description.properties));
    return kind;
}

PartKind roomKind()
{
    return {{"room",
             SIM_TEXT("Parts", "Room"),
             SIM_TEXT("Parts", "The air around the apparatus."),
             Shelf::None,
             {live(number("temperature", SIM_TEXT("Parts", "Temperature"), Quantity::Temperature, 20.0, -50.0, 60.0)
                       .withHelp(SIM_TEXT("Parts", "Of the air far from the apparatus."))),
              number("pressure", SIM_TEXT("Parts", "Ambient pressure"), Quantity::Pressure, 101.325, 20.0, 500.0)
                  .withHelp(SIM_TEXT("Parts", "It sets the boiling points in open vessels.")),
              live(number("humidity", SIM_TEXT("Parts", "Relative humidity"), Quantity::Ratio, 0.5, 0.0, 1.0)
                       .withHelp(SIM_TEXT("Parts", "0 is dry and 1 saturated.")))},
             {},
             true},
            make<Room>};
}

PartKind ledgerKind()
{
    return {{"ledger",
             SIM_TEXT("Parts", "Ledger"),
             SIM_TEXT("Parts", "Checks that no mass or energy appears or vanishes."),
             Shelf::None,
             {},
             {{"energyError", SIM_TEXT("Parts", "Energy error")}, {"massError", SIM_TEXT("Parts", "Mass error")}},
             true},
            make<LedgerPart>};
}

} // namespace enthalpia::lab
