#include "simcore/lab/solids/materials.h"

#include <algorithm>
#include <array>

namespace enthalpia::lab {
namespace {

// Textbook values near room temperature: stainless steel, tarnished copper, borosilicate glass, rigid foam.
constexpr std::array materials{
    Material{"steel", SIM_TEXT("Parts", "Steel"), 7900.0, 480.0, 15.0, 0.3},
    Material{"copper", SIM_TEXT("Parts", "Copper"), 8930.0, 385.0, 400.0, 0.3},
    Material{"aluminium", SIM_TEXT("Parts", "Aluminium"), 2700.0, 897.0, 237.0, 0.1},
    Material{"lead", SIM_TEXT("Parts", "Lead"), 11340.0, 129.0, 35.0, 0.3},
    Material{"wood", SIM_TEXT("Parts", "Wood"), 600.0, 1700.0, 0.15, 0.9},
    Material{"glass", SIM_TEXT("Parts", "Glass"), 2230.0, 830.0, 1.1, 0.9},
    Material{"insulation", SIM_TEXT("Parts", "Insulation"), 35.0, 1400.0, 0.03, 0.9},
    Material{"food", SIM_TEXT("Parts", "Food"), 1000.0, 3800.0, 0.55, 0.9},
    Material{"ideal", SIM_TEXT("Parts", "Ideal insulator")},
};

} // namespace

const Material& material(std::string_view key)
{
    return materials.at(std::ranges::find(materials, key, &Material::key) - materials.begin());
}

Material materialOf(const Item& item, const Scene& scene)
{
    const std::string& key = item.word("material");
    if (std::ranges::count(item.property("material").choices, key, &Choice::key) > 0) {
        return material(key);
    }
    const Item& own = scene.item(key);
    Material made = material(own.word("base"));
    made.density = own.optionalNumber("density").value_or(made.density);
    made.specificHeat = own.optionalNumber("specificHeat").value_or(made.specificHeat);
    made.conductivity = own.optionalNumber("conductivity").value_or(made.conductivity);
    made.emissivity = own.optionalNumber("emissivity").value_or(made.emissivity);
    return made;
}

Property materialProperty(std::initializer_list<std::string_view> keys)
{
    std::vector<Choice> choices;
    for (const std::string_view key : keys) {
        choices.push_back({std::string(key), material(key).label});
    }
    Property made = property::choice("material", SIM_TEXT("Parts", "Material"), std::move(choices))
                        .withHelp(SIM_TEXT("Parts", "It sets the density, the heat capacity and the conductivity."));
    made.targets = {"material"};
    return made;
}

} // namespace enthalpia::lab
