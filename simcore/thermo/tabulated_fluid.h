#pragma once

#include "simcore/thermo/pure_fluid.h"

#include <array>
#include <span>

namespace enthalpia::thermo {

/// T and ln p; the liquid's ρ, h, cp, ln μ and k; the vapour's Z − 1, h − h(ideal gas), cp, μ and k.
using SaturationRow = std::array<double, 12>;
/// T, then the members of DiluteGas.
using DiluteRow = std::array<double, 6>;

/// A fluid given by rows in rising temperature, which must outlive it. It interpolates with cubics.
class TabulatedFluid final : public PureFluid {
public:
    /// The rows set the lowest and the highest temperature.
    TabulatedFluid(const FluidConstants& constants, std::span<const SaturationRow> saturation,
                   std::span<const DiluteRow> dilute);

    FluidConstants constants() const override { return m_constants; }
    Saturation saturation(double temperature) const override;
    DiluteGas diluteGas(double temperature) const override;

private:
    FluidConstants m_constants;
    std::span<const SaturationRow> m_saturation;
    std::span<const DiluteRow> m_dilute;
};

} // namespace enthalpia::thermo
