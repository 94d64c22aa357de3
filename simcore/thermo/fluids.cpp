#include "simcore/thermo/fluids.h"

#include "simcore/thermo/built_in.h"
#include "simcore/thermo/model_fluid.h"
#include "simcore/thermo/saturation.h"
#include "simcore/thermo/substances.h"

namespace enthalpia::thermo {
namespace {

/// A built-in fluid with other constants. Its curves keep their shape as far as the changes allow.
class AlteredFluid final : public PureFluid {
public:
    explicit AlteredFluid(const OwnFluid& own)
        : m_own(own), m_base(pureFluid(own.base)), m_boiling(saturationAtPressure(own.base, standardPressure)),
          m_boilingPoint(own.boilingPoint.value_or(m_boiling.temperature)), m_solid(m_base.constants().solid)
    {
        m_solid.meltingPoint = own.meltingPoint.value_or(m_solid.meltingPoint);
        m_solid.heatOfFusion = own.heatOfFusion.value_or(m_solid.heatOfFusion);
        m_solid.heatCapacity = own.solidHeatCapacity.value_or(m_solid.heatCapacity);
        constexpr double leastLiquidRange = 5.0;
        if (m_solid.meltingPoint > m_boilingPoint - leastLiquidRange) {
            throw InputError(
                SIM_TEXT("Fluids", "It would melt at %1 °C and boil at %2 °C. It must melt at least %3 K lower."),
                {m_solid.meltingPoint - zeroCelsius, m_boilingPoint - zeroCelsius, leastLiquidRange});
        }
        m_reference = std::clamp(zeroCelsius + 20.0, m_solid.meltingPoint, m_boilingPoint);
        m_atReference = baseLiquid(m_reference);
        const double density = own.density.value_or(m_atReference.density);
        m_solid.density = own.solidDensity.value_or(m_solid.density * density / m_atReference.density);
        m_expansion = own.expansion;
        if (!own.hasAnomaly && !m_expansion) {
            const double usual = std::min(zeroCelsius + 20.0, m_boiling.temperature);
            m_expansion = std::log(baseLiquid(usual - 0.5).density / baseLiquid(usual + 0.5).density);
        }
        if (own.boilingPoint || own.latentHeat || own.heatCapacity) {
            m_model.emplace(modelOfHeat(density));
        }
    }

    FluidConstants constants() const override
    {
        FluidConstants constants = heat().constants();
        constants.solid = m_solid;
        constants.compressibility = m_own.density ? 0.0 : constants.compressibility;
        return constants;
    }

    Saturation saturation(double temperature) const override
    {
        const auto scale = [](std::optional<double> wanted, double usual) { return wanted.value_or(usual) / usual; };
        Saturation state = heat().saturation(temperature);
        const SaturatedPhase base = baseLiquid(temperature);
        const double density =
            m_expansion ? m_atReference.density * std::exp(*m_expansion * (m_reference - temperature)) : base.density;
        // However light it is made, the liquid stays denser than its vapour.
        state.liquid.density =
            std::max(density * scale(m_own.density, m_atReference.density), 2.0 * state.vapour.density);
        state.liquid.transport = {base.transport.viscosity * scale(m_own.viscosity, m_atReference.transport.viscosity),
                                  base.transport.conductivity *
                                      scale(m_own.conductivity, m_atReference.transport.conductivity)};
        return state;
    }

    DiluteGas diluteGas(double temperature) const override { return heat().diluteGas(temperature); }

private:
    const PureFluid& heat() const { return m_model ? *m_model : m_base; }

    SaturatedPhase baseLiquid(double temperature) const
    {
        const FluidConstants range = m_base.constants();
        const double highest = std::min(range.highestTemperature, 0.972 * range.criticalTemperature);
        return m_base.saturation(std::clamp(temperature, range.lowestTemperature, highest)).liquid;
    }

    // The molar mass follows by Trouton's rule, so that any boiling point and latent heat give a sound vapour.
    ModelFluid::Definition modelOfHeat(double density) const
    {
        const double latentHeat = m_own.latentHeat.value_or(m_boiling.latentHeat());
        const double heatCapacity = m_own.heatCapacity.value_or(m_atReference.heatCapacity);
        const double lightening = latentHeat / m_boilingPoint * m_boiling.temperature / m_boiling.latentHeat();
        const double molarMass = m_base.constants().molarMass / lightening;
        const double vapourHeatCapacity =
            std::max(std::min(lightening * m_boiling.vapour.heatCapacity, heatCapacity), 2.5 * gasConstant / molarMass);
        return {.molarMass = molarMass,
                .boilingPoint = m_boilingPoint,
                .latentHeat = latentHeat,
                .heatCapacity = heatCapacity,
                .vapourHeatCapacity = vapourHeatCapacity,
                .vapour = m_boiling.vapour.transport,
                .reference = m_reference,
                .density = density,
                .solid = m_solid};
    }

    OwnFluid m_own;
    const PureFluid& m_base;
    Saturation m_boiling; ///< The base's.
    double m_boilingPoint;
    Solid m_solid;
    double m_reference = 0.0;
    SaturatedPhase m_atReference; ///< The base's.
    std::optional<double> m_expansion;
    std::optional<ModelFluid> m_model; ///< Takes over the enthalpies and the vapour once one of them is changed.
};

} // namespace

void FluidSet::put(Substance place, const OwnFluid& fluid)
{
    const AlteredFluid altered(fluid);
    auto tables = std::make_shared<Substances>(m_tables ? *m_tables : builtInSubstances());
    tables->replace(place, altered, fluid.colour.value_or(builtInSubstances().colour(fluid.base)));
    m_tables = std::move(tables);
}

FluidSet::InUse::InUse(const FluidSet& set) : m_tables(set.m_tables), m_before(substancesOfThread())
{
    substancesOfThread() = m_tables ? m_tables.get() : &builtInSubstances();
}

FluidSet::InUse::~InUse()
{
    substancesOfThread() = m_before;
}

} // namespace enthalpia::thermo
