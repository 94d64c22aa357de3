#include "simcore/lab/bodies/centre_height.h"

#include "simcore/lab/parts/part.h"

#include <numeric>

namespace enthalpia::lab {

double centreHeightOf(const FreeLiquid& liquid, const Matter& like)
{
    std::array<double, substanceCount> counts{};
    std::ranges::transform(like.mass, counts.begin(), [](double mass) { return mass > 0.0 ? 1.0 : 0.0; });
    double mass = 0.0;
    double moment = 0.0;
    for (std::size_t i = 0; i < liquid.count(); ++i) {
        const double own = std::inner_product(counts.begin(), counts.end(), liquid.portion(i).matter.mass.begin(), 0.0);
        mass += own;
        moment += own * liquid.position(i).y;
    }
    return mass > 0.0 ? moment / mass : noReading;
}

ChannelKind centreHeightChannel()
{
    return {"centreHeight", SIM_TEXT("Parts", "Height of the centre of mass"), Quantity::Length};
}

} // namespace enthalpia::lab
