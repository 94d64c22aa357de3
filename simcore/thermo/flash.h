#pragma once

#include "simcore/thermo/matter.h"

namespace enthalpia::thermo {

/// A body that takes the heat `conductance` · (T − `temperature`) from a parcel that ends at T.
struct HeatSink {
    double conductance = 0.0; ///< J/K, over the whole step
    double temperature = 0.0; ///< K
};

/// Brings a parcel to equilibrium at `pressure`: sets its temperature, liquid and volumes from its matter.
/// The old values are the first guess. The sink's heat leaves the parcel's enthalpy and is returned, in J.
/// The masses never change, and it returns finite values for any finite input, an empty parcel too.
/// What freezes keeps the volume of its liquid here, so that it bursts no pipe.
double flash(Parcel& parcel, double pressure, HeatSink sink = {});

/// The equilibrium of these masses at a temperature and a pressure. `amounts.energy` is ignored.
Parcel equilibriumAt(const Matter& amounts, double temperature, double pressure);

/// The equilibrium of these masses in a closed volume, and the pressure that they have there.
/// Liquid does not give: if it does not fit, the parcel is larger than `volume`.
struct Enclosed {
    Parcel parcel;
    double pressure = 0.0;
};
Enclosed equilibriumIn(const Matter& amounts, double temperature, double volume);

} // namespace enthalpia::thermo
