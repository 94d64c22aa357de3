#include "simcore/lab/parts/kinds.h"
#include "simcore/lab/solids/materials.h"

namespace enthalpia::lab {

PartKind ownMaterialKind()
{
    using namespace property;
    const Text asOriginal = SIM_TEXT("Parts", "Automatic: that of the original.");
    return {
        {"material",
         SIM_TEXT("Parts", "Own material"),
         SIM_TEXT("Parts", "A copy of a material with other constants. Walls, pipes and blocks can name it."),
         Shelf::Walls,
         {choice(
              "base", SIM_TEXT("Parts", "Copy of"),
              materialProperty({"steel", "copper", "glass", "insulation", "food", "aluminium", "lead", "wood"}).choices)
              .withHelp(SIM_TEXT("Parts", "The original, which gives all that is left automatic.")),
          automatic("density", SIM_TEXT("Parts", "Density"), Quantity::Density, 1.0, 2.5e4).withHelp(asOriginal),
          automatic("specificHeat", SIM_TEXT("Parts", "Specific heat capacity"), Quantity::SpecificHeat, 50.0, 1e4)
              .withHelp(asOriginal),
          automatic("conductivity", SIM_TEXT("Parts", "Thermal conductivity"), Quantity::Conductivity, 0.001, 5000.0)
              .withHelp(asOriginal),
          automatic("emissivity", SIM_TEXT("Parts", "Emissivity"), Quantity::Ratio, 0.0, 1.0).withHelp(asOriginal)}}};
}

} // namespace enthalpia::lab
