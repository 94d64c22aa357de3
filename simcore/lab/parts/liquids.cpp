#include "simcore/lab/parts/liquids.h"

#include "simcore/base/constants.h"
#include "simcore/lab/parts/own_fluids.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

bool isMeantSolid(const Item& item)
{
    return item.kind->findProperty("phase") != nullptr && item.word("phase") == "solid";
}

} // namespace

std::vector<Property> withLiquid(std::vector<Property> properties)
{
    using namespace property;
    properties.push_back(fluidProperty({"water", "ethanol", spiritKey, "oil", "mercury", "nitrogen", "r134a", "r600a"})
                             .withHelp(SIM_TEXT("Parts", "What the liquid is.")));
    properties.push_back(number("abv", SIM_TEXT("Parts", "Alcohol by volume"), Quantity::Strength, 20.0, 0.0, 100.0)
                             .withHelp(SIM_TEXT("Parts", "The share of ethanol by volume, at 20 °C."))
                             .onlyIf("fluid", std::string(spiritKey)));
    properties.push_back(
        automatic("temperature", SIM_TEXT("Parts", "Starting temperature"), Quantity::Temperature, -250.0, 650.0)
            .withHelp(SIM_TEXT("Parts", "Below the melting point it is frozen. Automatic: as near to the room's "
                                        "temperature as its state allows.")));
    properties.push_back(choice("dye", SIM_TEXT("Parts", "Dye"),
                                {{"none", SIM_TEXT("Parts", "No dye")},
                                 {"red", SIM_TEXT("Parts", "Red")},
                                 {"blue", SIM_TEXT("Parts", "Blue")}})
                             .withHelp(SIM_TEXT("Parts", "It shows where the liquid goes, and does not evaporate.")));
    return properties;
}

std::vector<Property> withPhase(std::vector<Property> properties, bool solidByDefault)
{
    Property phase = property::choice("phase", SIM_TEXT("Parts", "State of matter"),
                                      {{"liquid", SIM_TEXT("Parts", "Liquid")}, {"solid", SIM_TEXT("Parts", "Solid")}})
                         .withHelp(SIM_TEXT("Parts", "At the melting point it can be either."));
    phase.initial = std::string(solidByDefault ? "solid" : "liquid");
    properties.push_back(std::move(phase));
    return properties;
}

Portion oneKilogramOf(const Item& item, const Setting& setting)
{
    Matter amounts = kilogramNamedBy(item, setting);
    if (const std::string& dye = item.word("dye"); dye != "none") {
        amounts.dye[dye == "red" ? RedDye : BlueDye] = 1.0;
    }
    // A typed melting point may miss the real one by its rounding.
    constexpr double hair = 1e-9;
    const double melting = thermo::freezingPoint(amounts);
    double temperature =
        item.optionalNumber("temperature")
            .value_or(isMeantSolid(item) ? setting.roomTemperature : std::max(setting.roomTemperature, melting));
    if (isMeantSolid(item)) {
        temperature = std::min(temperature, melting - hair);
    } else if (std::abs(temperature - melting) < hair) {
        temperature = melting;
    }
    temperature = std::min(temperature, thermo::bubblePoint(amounts, setting.roomPressure).temperature);
    return Portion::of(thermo::liquidAt(amounts, temperature, setting.roomPressure));
}

void reportOnLiquid(const Item& item, const Setting& setting, std::vector<Problem>& problems)
{
    const auto doubt = [&](Text text, std::vector<Message::Argument> arguments, const char* key) {
        problems.push_back({{text, std::move(arguments)}, item.id, key, Problem::Severity::Doubt});
    };
    if (item.values.contains("abv") && item.word("fluid") != spiritKey) {
        doubt(SIM_TEXT("Lab", "The strength has no effect, since the substance is not \"ethanol-water\"."), {}, "abv");
    }
    constexpr double noticeable = 0.5; // K
    const Portion sample = oneKilogramOf(item, setting);
    const double celsius = sample.temperature - zeroCelsius;
    if (isMeantSolid(item) && sample.frozenShare() < 0.5) {
        doubt(SIM_TEXT("Lab", "This mixture freezes bit by bit, and at %1 °C most of it is still liquid."), {celsius},
              "temperature");
    } else if (item.optionalNumber("temperature").value_or(0.0) > sample.temperature + noticeable) {
        doubt(isMeantSolid(item) ? SIM_TEXT("Lab", "It starts at its melting point, %1 °C, since no solid is warmer.")
                                 : SIM_TEXT("Lab", "It starts at its boiling point, %1 °C, since no liquid is hotter."),
              {celsius}, "temperature");
    }
}

} // namespace enthalpia::lab
