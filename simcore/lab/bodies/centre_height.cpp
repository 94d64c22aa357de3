#include "simcore/lab/bodies/centre_height.h"

#include "simcore/lab/parts/part.h"

namespace enthalpia::lab {

double centreHeightOf(const FreeLiquid& liquid, const Matter& like)
{
    const FreeLiquid::Totals& totals = liquid.totals();
    double mass = 0.0;
    double moment = 0.0;
    for (std::size_t i = 0; i < substanceCount; ++i) {
        mass += like.mass[i] > 0.0 ? totals.held.total.mass[i] : 0.0;
        moment += like.mass[i] > 0.0 ? totals.moment[i] : 0.0;
    }
    return mass > 0.0 ? moment / mass : noReading;
}

ChannelKind centreHeightChannel()
{
    return {"centreHeight", SIM_TEXT("Parts", "Height of the centre of mass"), Quantity::Length};
}

} // namespace enthalpia::lab
