#pragma once

#include "simcore/scene/scene.h"

namespace enthalpia::lab {

struct Material {
    std::string_view key; ///< For one of the user's own, that of the original, whose look it has.
    Text label;
    double density = 0.0;      ///< kg/m³
    double specificHeat = 0.0; ///< J/(kg·K)
    double conductivity = 0.0; ///< W/(m·K)
    double emissivity = 0.0;

    double heatPerVolume() const { return density * specificHeat; }

    /// The material `ideal` neither stores nor conducts heat.
    bool isIdeal() const { return density == 0.0; }
};

/// A built-in one.
const Material& material(std::string_view key);

/// What the item's property `material` names: a built-in one, or an item of the kind `material`.
Material materialOf(const Item& item, const Scene& scene);

/// A property `material` that offers these keys, the first as its default, and the scene's own materials.
Property materialProperty(std::initializer_list<std::string_view> keys);

} // namespace enthalpia::lab
