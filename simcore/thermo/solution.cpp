#include "simcore/thermo/solution.h"

#include "simcore/thermo/phases.h"

#include <array>
#include <cmath>

namespace enthalpia::thermo {
namespace {

/// Van Laar's constants: the logarithms of the activity coefficients at infinite dilution.
constexpr double ethanolInWater = 1.6798;
constexpr double waterInEthanol = 0.9227;

Tangent densityPolynomial(double massFraction)
{
    // A12 down to A1 of OIML R 22.
    constexpr std::array coefficients{-39032.85426, 223446.0334, -547846.1354, 747017.2998, -613838.1234, 306287.4042,
                                      -88292.78388, 13522.15441, -1668.103923, 389.1238958, -192.9769495, 998.20123};
    Tangent sum;
    for (const double coefficient : coefficients) {
        sum = {sum.value * massFraction + coefficient, sum.slope * massFraction + sum.value};
    }
    return sum;
}

Tangent strength(double massFraction)
{
    const Tangent density = densityPolynomial(massFraction);
    const double pure = spiritDensity(1.0);
    return {massFraction * density.value / pure, (density.value + massFraction * density.slope) / pure};
}

} // namespace

double spiritDensity(double massFraction)
{
    return densityPolynomial(massFraction).value;
}

Solution::Solution()
{
    m_rows.reserve(intervals + 1);
    for (int node = 0; node <= intervals; ++node) {
        const double x = static_cast<double>(node) / intervals;
        const double share = ethanolInWater * x / (ethanolInWater * x + waterInEthanol * (1.0 - x));
        m_rows.push_back({std::exp(ethanolInWater * (1.0 - share) * (1.0 - share)),
                          std::exp(waterInEthanol * share * share),
                          1.0 / spiritDensity(x) - x / spiritDensity(1.0) - (1.0 - x) / spiritDensity(0.0)});
    }
}

double alcoholByVolume(const Matter& matter)
{
    const double ethanol = std::max(matter.mass[Ethanol], 0.0);
    const double both = ethanol + std::max(matter.mass[Water], 0.0);
    return both > 0.0 ? strength(ethanol / both).value : NAN;
}

Matter spiritOf(double alcoholByVolume)
{
    const auto step = [=](double massFraction) {
        const Tangent reached = strength(massFraction);
        return newtonStep(massFraction, {reached.value - alcoholByVolume, reached.slope}, 1e-9);
    };
    Matter spirit;
    spirit.mass[Ethanol] = findRoot(step, 0.0, 1.0, alcoholByVolume);
    spirit.mass[Water] = 1.0 - spirit.mass[Ethanol];
    return spirit;
}

} // namespace enthalpia::thermo
