#pragma once

#include "simcore/model/model.h"

#include <algorithm>
#include <cmath>

namespace enthalpia::validation {

inline State stateOf(Model& model)
{
    State state;
    model.archive(Archive::saving(state));
    return state;
}

inline std::string firstDifference(const State& a, const State& b)
{
    for (const auto& [name, values] : a) {
        const auto same = [](double x, double y) { return x == y || (std::isnan(x) && std::isnan(y)); };
        if (!b.contains(name) || !std::ranges::equal(values, b.at(name), same)) {
            return name;
        }
    }
    return {};
}

inline void takeSteps(Model& model, int steps)
{
    for (int i = 0; i < steps; ++i) {
        model.step();
    }
}

} // namespace enthalpia::validation
