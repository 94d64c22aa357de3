#pragma once

#include "simcore/thermo/roots.h"

#include <algorithm>
#include <vector>

namespace enthalpia::thermo {

/// kg/m³ of ethanol and water at 20 °C, by OIML R 22.
double spiritDensity(double massFraction);

/// How liquid ethanol and water depart from an ideal solution. Fractions are ethanol's, from 0 to 1.
class Solution {
public:
    /// Van Laar's activity coefficients, with slopes by mole fraction.
    struct Activities {
        Tangent ethanol;
        Tangent water;
    };

    Solution();

    Activities activities(double moleFraction) const
    {
        return {interpolate(moleFraction, &Row::ethanol), interpolate(moleFraction, &Row::water)};
    }

    /// m³/kg by which the solution exceeds its unmixed parts; negative.
    double excessVolume(double massFraction) const { return interpolate(massFraction, &Row::excessVolume).value; }

private:
    static constexpr int intervals = 2048;

    struct Row {
        double ethanol = 0.0;
        double water = 0.0;
        double excessVolume = 0.0;
    };

    Tangent interpolate(double fraction, double Row::* member) const
    {
        const double position = fraction * intervals;
        const int node = std::min(static_cast<int>(position), intervals - 1);
        const double rise = m_rows[node + 1].*member - m_rows[node].*member;
        return {m_rows[node].*member + rise * (position - node), rise * intervals};
    }

    std::vector<Row> m_rows;
};

/// The vapour over the solution. Slopes are by the liquid's mole fraction.
struct PartialPressures {
    PartialPressures(const Solution& solution, double x, double pureEthanol, double pureWater)
    {
        const auto [e, w] = solution.activities(x);
        ethanolActivity = x * e.value;
        waterActivity = (1.0 - x) * w.value;
        ethanol = {pureEthanol * ethanolActivity, pureEthanol * (e.value + x * e.slope)};
        water = {pureWater * waterActivity, pureWater * ((1.0 - x) * w.slope - w.value)};
    }

    double total() const { return ethanol.value + water.value; }

    /// Ethanol's mole fraction in the vapour.
    Tangent vapourFraction() const
    {
        const double perTotal = 1.0 / total();
        const double y = ethanol.value * perTotal;
        return {y, ((1.0 - y) * ethanol.slope - y * water.slope) * perTotal};
    }

    double ethanolActivity;
    double waterActivity;
    Tangent ethanol; ///< Pa
    Tangent water;   ///< Pa
};

} // namespace enthalpia::thermo
