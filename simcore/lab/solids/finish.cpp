#include "simcore/lab/solids/finish.h"

namespace enthalpia::lab {

Finish finishOf(const Item& item, const Material& made)
{
    // A lamp's light is mostly near infrared. Glass passes it and white paint reflects it, although both are almost
    // black to the radiation of things at room temperature.
    const std::string& key = item.word("finish");
    Finish finish{made.emissivity, made.emissivity};
    if (key == "black") {
        finish = {0.95, 0.95};
    } else if (key == "white") {
        finish = {0.9, 0.25};
    } else if (key == "shiny") {
        finish = {0.05, 0.1};
    } else if (made.key == "glass") {
        finish = {made.emissivity, 0.08, 0.84};
    }
    finish.absorbed = item.optionalNumber("absorptivity").value_or(finish.absorbed);
    finish.passed = std::min(finish.passed, 1.0 - finish.absorbed);
    return finish;
}

Property finishProperty()
{
    return property::choice("finish", SIM_TEXT("Parts", "Finish"),
                            {{"bare", SIM_TEXT("Parts", "Bare")},
                             {"black", SIM_TEXT("Parts", "Matt black")},
                             {"white", SIM_TEXT("Parts", "White")},
                             {"shiny", SIM_TEXT("Parts", "Shiny")}})
        .withHelp(SIM_TEXT("Parts", "It sets how much radiation the surface takes up and gives off."));
}

Property absorptivityProperty()
{
    return property::advanced(
        property::automatic("absorptivity", SIM_TEXT("Parts", "Absorptivity"), Quantity::Ratio, 0.0, 1.0)
            .withHelp(
                SIM_TEXT("Parts", "The share of a lamp's light that it takes up. Automatic: that of the finish.")));
}

} // namespace enthalpia::lab
