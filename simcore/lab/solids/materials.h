#pragma once

#include "simcore/scene/registry.h"

namespace enthalpia::lab {

struct Material {
    std::string_view key;
    Text label;
    double density = 0.0;      ///< kg/m³
    double specificHeat = 0.0; ///< J/(kg·K)
    double conductivity = 0.0; ///< W/(m·K)
    double emissivity = 0.0;

    double heatPerVolume() const { return density * specificHeat; }

    /// The material `ideal` neither stores nor conducts heat.
    bool isIdeal() const { return density == 0.0; }
};

const Material& material(std::string_view key);

/// A property `material` that offers these keys; the first is the default.
Property materialProperty(std::initializer_list<std::string_view> keys);

} // namespace enthalpia::lab
