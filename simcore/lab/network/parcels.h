#pragma once

#include "simcore/thermo/matter.h"

#include <algorithm>

/// Dividing parcels by volume. What is taken from an equilibrium leaves an equilibrium.
namespace enthalpia::network {

/// By volume; 0 for an empty parcel.
inline double liquidShare(const Parcel& parcel)
{
    return parcel.volume > 0.0 ? std::clamp(parcel.liquidVolume / parcel.volume, 0.0, 1.0) : 0.0;
}

inline double shareOf(double wanted, double available)
{
    return wanted <= 0.0 || available <= 0.0 ? 0.0 : std::min(1.0, wanted / available);
}

/// Removes a share of each phase and returns it.
inline Parcel takeShares(Parcel& parcel, double ofGas, double ofLiquid)
{
    const Matter gas = parcel.gas();
    const double gasVolume = std::max(0.0, parcel.gasVolume());
    const auto portion = [&](double gasPart, double liquidPart) {
        Parcel result{gas * gasPart, parcel.liquid * liquidPart, 0.0, parcel.liquidVolume * liquidPart,
                      parcel.temperature};
        result.matter += result.liquid;
        result.volume = result.liquidVolume + gasVolume * gasPart;
        return result;
    };
    const Parcel taken = portion(ofGas, ofLiquid);
    parcel = portion(1.0 - ofGas, 1.0 - ofLiquid);
    return taken;
}

/// These remove up to `volume` and return it.
inline Parcel takeMixed(Parcel& parcel, double volume)
{
    const double share = shareOf(volume, parcel.volume);
    const Parcel taken = parcel.part(share);
    parcel = parcel.part(1.0 - share);
    return taken;
}

inline Parcel takeGas(Parcel& parcel, double volume)
{
    return takeShares(parcel, shareOf(volume, parcel.gasVolume()), 0.0);
}

inline Parcel takeLiquid(Parcel& parcel, double volume)
{
    return takeShares(parcel, 0.0, shareOf(volume, parcel.liquidVolume));
}

} // namespace enthalpia::network
