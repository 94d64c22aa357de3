#pragma once

#include "simcore/lab/solids/materials.h"
#include "simcore/scene/scene.h"

namespace enthalpia::lab {

/// How a solid's skin treats radiation.
struct Finish {
    double emissivity = 0.0;
    double absorbed = 0.0; ///< Of a lamp's light.
    double passed = 0.0;   ///< Of the same. The rest is reflected.
};

/// For an item with the properties below.
Finish finishOf(const Item& item, const Material& made);

Property finishProperty();
Property absorptivityProperty();

} // namespace enthalpia::lab
