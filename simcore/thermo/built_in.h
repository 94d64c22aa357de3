#pragma once

#include "simcore/thermo/pure_fluid.h"

namespace enthalpia::thermo {

/// The data of any built-in substance but air.
const PureFluid& pureFluid(Substance substance);

} // namespace enthalpia::thermo
