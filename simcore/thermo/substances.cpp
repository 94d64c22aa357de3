#include "simcore/thermo/substances.h"

#include "simcore/thermo/tabulated_fluid.h"

namespace enthalpia::thermo {

Substances::Substances()
{
    m_molarMass[Air] = airMolarMass;
    for (std::size_t i = Water; i < substanceCount; ++i) {
        const PureFluid& fluid = pureFluid(static_cast<Substance>(i));
        m_fluids[i] = FluidTable(fluid);
        m_molarMass[i] = fluid.constants().molarMass;
    }
    for (std::size_t i = 0; i < substanceCount; ++i) {
        m_molesPerKilogram[i] = 1.0 / m_molarMass[i];
    }
}

} // namespace enthalpia::thermo
