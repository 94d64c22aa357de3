#include "simcore/lab/parts/liquids.h"

#include "simcore/thermo/phases.h"

namespace enthalpia::lab {

std::vector<Property> withLiquid(std::vector<Property> properties)
{
    using namespace property;
    properties.push_back(choice("fluid", SIM_TEXT("Parts", "Substance"),
                                {{"water", SIM_TEXT("Parts", "Water")},
                                 {"ethanol", SIM_TEXT("Parts", "Ethanol")},
                                 {"ethanol-water", SIM_TEXT("Parts", "Ethanol and water")}})
                             .withHelp(SIM_TEXT("Parts", "What the liquid is.")));
    properties.push_back(number("abv", SIM_TEXT("Parts", "Alcohol by volume"), Quantity::Strength, 20.0, 0.0, 100.0)
                             .withHelp(SIM_TEXT("Parts", "The share of ethanol by volume, at 20 °C."))
                             .onlyIf("fluid", "ethanol-water"));
    properties.push_back(
        automatic("temperature", SIM_TEXT("Parts", "Starting temperature"), Quantity::Temperature, 0.0, 100.0)
            .withHelp(SIM_TEXT("Parts", "Automatic: that of the room.")));
    return properties;
}

Portion oneKilogramOf(const Item& item, const Setting& setting)
{
    const std::string& fluid = item.word("fluid");
    const double pure = fluid == "ethanol" ? 1.0 : 0.0;
    const Matter amounts = thermo::spiritOf(fluid == "ethanol-water" ? item.number("abv") : pure);
    const double temperature = item.optionalNumber("temperature").value_or(setting.roomTemperature);
    return Portion::of(thermo::liquidAt(amounts, temperature, setting.roomPressure));
}

} // namespace enthalpia::lab
