#include "simcore/lab/contents/portion.h"

#include "simcore/thermo/phases.h"

namespace enthalpia::lab {

Kind kindOf(const Matter& matter)
{
    Kind most = 0;
    for (Kind kind = 1; kind < kindCount; ++kind) {
        most = massOfKind(matter, kind) > massOfKind(matter, most) ? kind : most;
    }
    return most;
}

Matter onlyKind(const Matter& matter, Kind kind)
{
    Matter only;
    only.mass[Ethanol + kind] = matter.mass[Ethanol + kind];
    only.mass[Water] = kind == 0 ? matter.mass[Water] : 0.0;
    return only;
}

void Portion::archive(const Archive& archive)
{
    matter.archive(archive);
    archive.field("volume", volume);
    archive.field("temperature", temperature);
    archive.field("frozenMass", frozenMass);
}

IceAndLiquid::IceAndLiquid(const Portion& whole, double pressure)
{
    // The difference that leaves less of a phase than this is mostly rounding.
    constexpr double leastShare = 1e-9;
    const thermo::PhaseState state = thermo::liquidState(whole.matter, pressure, whole.temperature);
    const double mass = whole.matter.totalMass();
    const double frozen = state.solid.totalMass();
    if (frozen > (1.0 - leastShare) * mass) {
        ice = {whole.matter, state.volume, state.temperature, mass};
    } else if (frozen < leastShare * mass) {
        liquid = {whole.matter, state.volume, state.temperature};
    } else {
        ice = {state.solid, state.solidVolume, state.temperature, frozen};
        ice.matter.dye = (whole.matter * (frozen / mass)).dye;
        liquid = {whole.matter - ice.matter, state.volume - state.solidVolume, state.temperature};
    }
}

Portion IceAndLiquid::take(double iceMass, double liquidMass) const
{
    Portion taken = iceMass > 0.0 && ice.volume > 0.0 ? ice.part(iceMass / ice.frozenMass) : Portion{};
    if (liquidMass > 0.0 && liquid.volume > 0.0) {
        taken.add(liquid.part(liquidMass / liquid.matter.totalMass()));
    }
    taken.temperature = taken.frozenMass > 0.0 ? ice.temperature : taken.temperature;
    return taken;
}

} // namespace enthalpia::lab
