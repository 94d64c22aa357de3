// Copies of built-in fluids with other constants, and how items name a fluid.

#include "simcore/lab/parts/own_fluids.h"

#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/parts/media.h"
#include "simcore/thermo/saturation.h"

#include <set>

namespace enthalpia::lab {
namespace {

constexpr std::string_view ownFluidKey = "fluid";

bool namesAFluid(const Item& item)
{
    const Property* property = item.kind->findProperty("fluid");
    return property != nullptr && property->type == PropertyType::Choice;
}

std::vector<const Item*> ownFluidsIn(const Scene& scene)
{
    std::vector<const Item*> own;
    for (const Item& item : scene.items) {
        if (item.kind->key == ownFluidKey || isMedium(item)) {
            own.push_back(&item);
        }
    }
    return own;
}

std::optional<std::uint32_t> colourNamed(std::string_view key)
{
    const std::map<std::string_view, std::uint32_t> colours{
        {"green", 0x66BB6A}, {"orange", 0xF29B38}, {"violet", 0xA57BD6}, {"brown", 0x9C7457}};
    const auto found = colours.find(key);
    return found == colours.end() ? std::nullopt : std::optional(found->second);
}

thermo::OwnFluid ownFluidOf(const Item& item)
{
    return {.base = thermo::findFluid(item.word("base")).value_or(Water),
            .meltingPoint = item.optionalNumber("meltingPoint"),
            .boilingPoint = item.optionalNumber("boilingPoint"),
            .heatOfFusion = item.optionalNumber("heatOfFusion"),
            .latentHeat = item.optionalNumber("latentHeat"),
            .heatCapacity = item.optionalNumber("specificHeat"),
            .solidHeatCapacity = item.optionalNumber("solidSpecificHeat"),
            .density = item.optionalNumber("density"),
            .solidDensity = item.optionalNumber("solidDensity"),
            .expansion = item.optionalNumber("expansion"),
            .viscosity = item.optionalNumber("viscosity"),
            .conductivity = item.optionalNumber("conductivity"),
            .hasAnomaly = item.flag("anomaly"),
            .colour = colourNamed(item.word("colour"))};
}

} // namespace

Property fluidProperty(std::initializer_list<std::string_view> keys)
{
    std::vector<Choice> choices;
    for (const std::string_view key : keys) {
        choices.push_back(
            {std::string(key), key == spiritKey
                                   ? SIM_TEXT("Parts", "Ethanol and water")
                                   : std::ranges::find(thermo::fluidNames(), key, &thermo::FluidName::key)->label});
    }
    Property made = property::choice("fluid", SIM_TEXT("Parts", "Substance"), std::move(choices));
    made.targets = {std::string(ownFluidKey)};
    made.targets.insert(made.targets.end(), mediumKeys.begin(), mediumKeys.end());
    return made;
}

std::array<std::string, substanceCount> fluidsOf(const Scene& scene)
{
    std::array<std::string, substanceCount> keys;
    for (const thermo::FluidName& name : thermo::fluidNames()) {
        keys[name.substance] = name.key;
    }
    const std::vector<const Item*> own = ownFluidsIn(scene);
    std::set<std::string> named;
    for (const Item& item : scene.items) {
        if (!own.empty() && namesAFluid(item)) {
            named.insert(item.word("fluid"));
        }
    }
    // Those that are least likely to be poured by hand make way first.
    constexpr std::array places{R600a, R134a, Mercury, Nitrogen, Oil};
    const auto* place = places.begin();
    for (const Item* item : own) {
        if (thermo::findFluid(item->id) || item->id == spiritKey) {
            throw InputError(SIM_TEXT("Lab", "A built-in fluid has this id. Choose another."), {}, item->id);
        }
        place = std::find_if(place, places.end(), [&](Substance each) { return !named.contains(keys[each]); });
        if (place == places.end()) {
            throw InputError(SIM_TEXT("Lab", "A scene can have %1 fluids besides water and ethanol."),
                             {double{places.size()}}, item->id);
        }
        keys[*place++] = item->id;
    }
    return keys;
}

thermo::FluidSet fluidSetOf(const Scene& scene)
{
    thermo::FluidSet set;
    const std::array<std::string, substanceCount> keys = fluidsOf(scene);
    for (const Item* item : ownFluidsIn(scene)) {
        const auto place = static_cast<Substance>(std::ranges::find(keys, item->id) - keys.begin());
        atPlace(item->id, "meltingPoint",
                [&] { set.put(place, isMedium(*item) ? heatOfMedium(*item) : ownFluidOf(*item)); });
    }
    return set;
}

bool hasRoomFor(const Item& item, const Setting& setting)
{
    return !namesAFluid(item) || item.word("fluid") == spiritKey ||
           std::ranges::count(setting.fluids, item.word("fluid")) > 0;
}

void checkRoomFor(const Item& item, const Setting& setting)
{
    if (!hasRoomFor(item, setting)) {
        throw InputError(SIM_TEXT("Lab", "The scene's own fluids leave no room for \"%1\"."), {item.word("fluid")},
                         item.id, "fluid");
    }
}

Matter kilogramNamedBy(const Item& item, const Setting& setting)
{
    const std::string& key = item.word("fluid");
    if (key == spiritKey) {
        return thermo::spiritOf(item.number("abv"));
    }
    checkRoomFor(item, setting);
    Matter pure;
    pure.mass[std::ranges::find(setting.fluids, key) - setting.fluids.begin()] = 1.0;
    return pure;
}

bool keepsItsFluid(const Item& item, const Scene& earlier, const Scene& next)
{
    const Item* now = namesAFluid(item) ? next.find(item.word("fluid")) : nullptr;
    if (now == nullptr || (now->kind->key != ownFluidKey && !isMedium(*now))) {
        return true;
    }
    const auto placeIn = [&](const Scene& scene) {
        const std::array<std::string, substanceCount> keys = fluidsOf(scene);
        return std::ranges::find(keys, now->id) - keys.begin();
    };
    const Item* before = earlier.find(now->id);
    return before != nullptr && (isMedium(*now) ? holdsHeatAlike(*before, *now) : before->values == now->values) &&
           placeIn(earlier) == placeIn(next);
}

PartKind ownFluidKind()
{
    using namespace property;
    std::vector<Choice> bases;
    for (const thermo::FluidName& name : thermo::fluidNames()) {
        bases.push_back({std::string(name.key), name.label});
    }
    const Text asOriginal = SIM_TEXT("Parts", "Automatic: that of the original.");
    const Text ofLiquid =
        SIM_TEXT("Parts", "Of the liquid at 20 °C, or as near as it gets. Automatic: that of the original.");
    return {{std::string(ownFluidKey),
             SIM_TEXT("Parts", "Own fluid"),
             SIM_TEXT("Parts", "A copy of a fluid with other constants. Fills, taps and charges can name it."),
             Shelf::Fluids,
             {choice("base", SIM_TEXT("Parts", "Copy of"), std::move(bases))
                  .withHelp(SIM_TEXT("Parts", "The original, which gives all that is left automatic.")),
              automatic("meltingPoint", SIM_TEXT("Parts", "Melting point"), Quantity::Temperature, -230.0, 600.0)
                  .withHelp(asOriginal),
              automatic("boilingPoint", SIM_TEXT("Parts", "Boiling point"), Quantity::Temperature, -220.0, 650.0)
                  .withHelp(SIM_TEXT("Parts", "At standard pressure. Automatic: that of the original.")),
              automatic("heatOfFusion", SIM_TEXT("Parts", "Heat of fusion"), Quantity::LatentHeat, 1e3, 2e6)
                  .withHelp(asOriginal),
              automatic("latentHeat", SIM_TEXT("Parts", "Heat of vaporisation"), Quantity::LatentHeat, 5e4, 1e7)
                  .withHelp(asOriginal),
              automatic("specificHeat", SIM_TEXT("Parts", "Specific heat capacity"), Quantity::SpecificHeat, 100.0, 1e4)
                  .withHelp(ofLiquid),
              automatic("solidSpecificHeat", SIM_TEXT("Parts", "Specific heat capacity when frozen"),
                        Quantity::SpecificHeat, 100.0, 1e4)
                  .withHelp(asOriginal),
              automatic("density", SIM_TEXT("Parts", "Density"), Quantity::Density, 400.0, 2e4).withHelp(ofLiquid),
              automatic("solidDensity", SIM_TEXT("Parts", "Density when frozen"), Quantity::Density, 400.0, 2e4)
                  .withHelp(SIM_TEXT("Parts", "Automatic: in the same ratio to the liquid as in the original.")),
              automatic("viscosity", SIM_TEXT("Parts", "Viscosity"), Quantity::Viscosity, 0.05, 1e5).withHelp(ofLiquid),
              automatic("conductivity", SIM_TEXT("Parts", "Thermal conductivity"), Quantity::Conductivity, 0.01, 100.0)
                  .withHelp(ofLiquid),
              automatic("expansion", SIM_TEXT("Parts", "Thermal expansion per kelvin"), Quantity::Number, 0.0, 0.005)
                  .withHelp(SIM_TEXT("Parts", "The share by which the volume grows. Automatic: as in the original.")),
              flag("anomaly", SIM_TEXT("Parts", "Density anomaly"), true)
                  .withHelp(SIM_TEXT("Parts", "Without it, water is densest at its melting point and not at 4 °C."))
                  .onlyIf("base", "water"),
              choice("colour", SIM_TEXT("Parts", "Colour"),
                     {{"original", SIM_TEXT("Parts", "As the original")},
                      {"green", SIM_TEXT("Parts", "Green")},
                      {"orange", SIM_TEXT("Parts", "Orange")},
                      {"violet", SIM_TEXT("Parts", "Violet")},
                      {"brown", SIM_TEXT("Parts", "Brown")}})
                  .withHelp(SIM_TEXT("Parts", "It tells the copy from the original."))}}};
}

} // namespace enthalpia::lab
