#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "simcore/base/constants.h"
#include "simcore/scene/typed.h"
#include "simcore/thermo/built_in.h"
#include "simcore/thermo/saturation.h"

namespace enthalpia::cli {
namespace {

constexpr const char* spiritKey = "ethanol-water";

/// Where on the saturation curve to look.
struct Condition {
    std::optional<double> temperature;
    double pressure = 0.0; ///< Counts only without a temperature.
};

Condition conditionFrom(const Arguments& arguments)
{
    if (arguments.has("temperature") && arguments.has("pressure")) {
        throw InputError(SIM_TEXT("CommandLine", "Give --temperature or --pressure, not both: "
                                                 "in a saturated fluid, one follows from the other."),
                         {});
    }
    return {arguments.quantity("temperature", Quantity::Temperature),
            arguments.quantity("pressure", Quantity::Pressure).value_or(standardPressure)};
}

void printPhase(const QString& name, const thermo::SaturatedPhase& phase)
{
    printQuantity(name + "HeatCapacity", phase.heatCapacity, Quantity::SpecificHeat);
    printValue(name + "Viscosity", phase.transport.viscosity, "Pa·s");
    printValue(name + "Conductivity", phase.transport.conductivity, "W/(m·K)");
}

void printSaturation(const thermo::Saturation& state, double latentHeat)
{
    printQuantity("temperature", state.temperature, Quantity::Temperature);
    printQuantity("pressure", state.pressure, Quantity::Pressure);
    printValue("liquidDensity", state.liquid.density, "kg/m³");
    printValue("vapourDensity", state.vapour.density, "kg/m³");
    printValue("latentHeat", latentHeat, "J/kg");
    printPhase("liquid", state.liquid);
    printPhase("vapour", state.vapour);
}

void printSpirit(const Condition& at, std::optional<double> abv)
{
    if (!abv || *abv < 0.0 || *abv > 1.0) {
        throw optionError("abv", SIM_TEXT("CommandLine", "Give the strength from 0 to 100 % vol, as in --abv 20."));
    }
    const thermo::SpiritSaturation spirit = at.temperature ? thermo::spiritAtTemperature(*abv, *at.temperature)
                                                           : thermo::spiritAtPressure(*abv, at.pressure);
    printQuantity("abv", *abv, Quantity::Strength);
    printQuantity("vapourAbv", spirit.vapourAbv, Quantity::Strength);
    printSaturation(spirit.state, spirit.latentHeat);
    printQuantity("freezingPoint", thermo::freezingPoint(thermo::spiritOf(*abv)), Quantity::Temperature);
}

void printPureFluid(const std::string& key, const Condition& at, bool hasAbv)
{
    const std::optional<Substance> fluid = thermo::findFluid(key);
    if (!fluid) {
        throw InputError(SIM_TEXT("CommandLine", "There is no fluid \"%1\". The fluids are: %2."),
                         {key, listed(thermo::fluidNames(), &thermo::FluidName::key) + ", " + spiritKey});
    }
    if (hasAbv) {
        throw optionError("abv", SIM_TEXT("CommandLine", "Only %1 has a strength."), {spiritKey});
    }
    const thermo::Saturation state = at.temperature ? thermo::saturationAtTemperature(*fluid, *at.temperature)
                                                    : thermo::saturationAtPressure(*fluid, at.pressure);
    printSaturation(state, state.latentHeat());
    const thermo::Solid solid = thermo::pureFluid(*fluid).constants().solid;
    printQuantity("meltingPoint", solid.meltingPoint, Quantity::Temperature);
    printValue("heatOfFusion", solid.heatOfFusion, "J/kg");
    printValue("solidDensity", solid.density, "kg/m³");
    printQuantity("solidHeatCapacity", solid.heatCapacity, Quantity::SpecificHeat);
}

int props(const Arguments& arguments)
{
    const std::string key = arguments.onlyWord("FLUID").toLower().toStdString();
    const Condition at = conditionFrom(arguments);
    if (key == spiritKey) {
        printSpirit(at, arguments.quantity("abv", Quantity::Strength));
    } else {
        printPureFluid(key, at, arguments.has("abv"));
    }
    return exitSuccess;
}

} // namespace

Command propsCommand()
{
    return {
        "props",
        "FLUID [--temperature T | --pressure P] [--abv A]",
        SIM_TEXT("CommandLine", "Prints the properties of a saturated fluid, such as water, r134a or ethanol-water."),
        {
            {"temperature", "T", SIM_TEXT("CommandLine", "In °C, or with a unit: 305K.")},
            {"pressure", "P", SIM_TEXT("CommandLine", "Absolute, in kPa, or with a unit: 2bar. 1 atm unless given.")},
            {"abv", "A", SIM_TEXT("CommandLine", "The strength of ethanol-water, in % vol.")},
        },
        props,
    };
}

} // namespace enthalpia::cli
