#include "simcore/lab/air/gases.h"

#include "simcore/thermo/substances.h"

namespace enthalpia::lab {

double molarMassOf(std::size_t substance)
{
    return thermo::substances().molarMass(substance);
}

double molesIn(const Matter& gas)
{
    return thermo::Substances::sum(thermo::substances().moles(gas.mass));
}

double saturatedShare(std::size_t substance, double temperature, double pressure)
{
    const thermo::GridPoint at(thermo::boundedTemperature(temperature));
    return thermo::substances().fluid(substance).saturationPressure(at).value / pressure;
}

Shares sharesOver(const Matter& condensed, double temperature, double pressure)
{
    Shares shares = thermo::substances().vapourPressures(condensed.mass,
                                                         thermo::GridPoint(thermo::boundedTemperature(temperature)));
    for (double& share : shares) {
        share /= pressure;
    }
    return shares;
}

Matter vapourOf(std::size_t substance, double moles, double temperature)
{
    Matter mole;
    mole.mass[substance] = molarMassOf(substance);
    const thermo::GridPoint at(thermo::boundedTemperature(temperature));
    mole.energy = thermo::substances().gasEnthalpy(mole.mass, at, {}).value;
    return mole * moles;
}

// The Chilton–Colburn form of the Lewis analogy. The Lewis number is 0.85 for water vapour in air, and grows about as
// the molar mass to the power of 3/4: 1.7 for ethanol.
double massTransferOf(std::size_t substance, double film)
{
    constexpr double forWater = 1.114; // 0.85^(−2/3)
    return film / airMolarHeatCapacity * forWater * std::sqrt(molarMassOf(Water) / molarMassOf(substance));
}

} // namespace enthalpia::lab
