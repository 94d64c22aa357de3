// Liquid that is there from the start: poured into a vessel, or standing as a column.

#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/world.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

using namespace property;

std::vector<Property> withLiquid(std::vector<Property> properties)
{
    properties.push_back(choice("fluid", SIM_TEXT("Parts", "Substance"),
                                {{"water", SIM_TEXT("Parts", "Water")},
                                 {"ethanol", SIM_TEXT("Parts", "Ethanol")},
                                 {"ethanol-water", SIM_TEXT("Parts", "Ethanol and water")}})
                             .withHelp(SIM_TEXT("Parts", "What the liquid is.")));
    properties.push_back(number("abv", SIM_TEXT("Parts", "Alcohol by volume"), Quantity::Strength, 20.0, 0.0, 100.0)
                             .withHelp(SIM_TEXT("Parts", "The share of ethanol by volume, at 20 °C.")));
    properties.push_back(
        automatic("temperature", SIM_TEXT("Parts", "Starting temperature"), Quantity::Temperature, 0.0, 100.0)
            .withHelp(SIM_TEXT("Parts", "Automatic: that of the room.")));
    return properties;
}

class InitialLiquid : public Part {
public:
    using Part::Part;

    void report(std::vector<Problem>& problems) const override
    {
        if (item().values.contains("abv") && item().word("fluid") != "ethanol-water") {
            problems.push_back(
                doubt(SIM_TEXT("Lab", "The strength has no effect, since the substance is not \"ethanol-water\".")));
        }
    }

protected:
    Portion oneKilogram() const
    {
        const std::string& fluid = item().word("fluid");
        const double pure = fluid == "ethanol" ? 1.0 : 0.0;
        const Matter amounts = thermo::spiritOf(fluid == "ethanol-water" ? item().number("abv") : pure);
        const Setting& setting = world().setting;
        const double temperature = item().optionalNumber("temperature").value_or(setting.roomTemperature);
        return Portion::of(thermo::liquidAt(amounts, temperature, setting.roomPressure));
    }

    void checkParticleCount(double volume) const
    {
        const double count = static_cast<double>(world().liquid.count()) + volume / world().setting.particleVolume();
        if (const auto most = static_cast<double>(FreeLiquid::mostParticles); count > most) {
            throw InputError(
                SIM_TEXT("Lab", "This takes %1 particles, and the limit is %2. Use less liquid or larger particles."),
                {std::round(count), most}, item().id);
        }
    }
};

class Fill final : public InitialLiquid {
public:
    Fill(const Item& item, World& world) : InitialLiquid(item, world)
    {
        const Portion portion = oneKilogram().part(item.number("mass"));
        checkParticleCount(portion.volume);
        m_outcome = world.seeder.pour(item.point("position"), portion);
        if (m_outcome == Seeder::Outcome::NoRoom) {
            throw InputError(SIM_TEXT("Lab", "There is no room for %1 kg of liquid at this place."),
                             {item.number("mass")}, item.id, "mass");
        }
    }

    void report(std::vector<Problem>& problems) const override
    {
        InitialLiquid::report(problems);
        if (m_outcome == Seeder::Outcome::RanOntoTheBench) {
            problems.push_back(doubt(SIM_TEXT("Lab", "Nothing holds this liquid, so it starts out on the bench. To "
                                                     "fill a vessel that has a hole, use a \"column\".")));
        }
    }

private:
    Seeder::Outcome m_outcome = Seeder::Outcome::Poured;
};

class Column final : public InitialLiquid {
public:
    Column(const Item& item, World& world) : InitialLiquid(item, world)
    {
        const Vec2 corner = item.point("position");
        const Vec2 size{item.number("width"), item.number("height")};
        const Vec2 spare = world.setting.size - corner - size;
        if (std::min(spare.x, spare.y) < -1e-9) {
            throw InputError(SIM_TEXT("Lab", "The column reaches out of the scene."), {}, item.id,
                             spare.x < spare.y ? "width" : "height");
        }
        checkParticleCount(size.x * size.y * world.setting.depth);
        world.seeder.fillRectangle(corner, size, oneKilogram());
    }
};

} // namespace

PartKind fillKind()
{
    return {{"fill", SIM_TEXT("Parts", "Fill"), SIM_TEXT("Parts", "Liquid that lies in a vessel from the start."),
             Shelf::Fluids,
             withLiquid({point("position", SIM_TEXT("Parts", "Poured in at")),
                         number("mass", SIM_TEXT("Parts", "Mass"), Quantity::Mass, 1.0, 0.001, 1e7)
                             .withHelp(SIM_TEXT("Parts", "How much liquid there is."))})},
            make<Fill>};
}

PartKind columnKind()
{
    return {{"column", SIM_TEXT("Parts", "Column of liquid"),
             SIM_TEXT("Parts", "A rectangle of liquid that is let go at the start."), Shelf::Fluids,
             withLiquid({point("position", SIM_TEXT("Parts", "Bottom left corner")),
                         number("width", SIM_TEXT("Parts", "Width"), Quantity::Length, 0.1, 0.001, 100.0)
                             .withHelp(SIM_TEXT("Parts", "From left to right.")),
                         number("height", SIM_TEXT("Parts", "Height"), Quantity::Length, 0.1, 0.001, 100.0)
                             .withHelp(SIM_TEXT("Parts", "From bottom to top."))})},
            make<Column>};
}

} // namespace enthalpia::lab
