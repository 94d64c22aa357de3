#pragma once

#include "tests/validation/trial.h"

namespace enthalpia::validation {

inline Scene emptyGas(Values world = {})
{
    Scene scene{.model = "gas"};
    addItem(scene, "world", "world", std::move(world));
    addSingleItems(scene, modelKind(scene.model).registry);
    return scene;
}

inline Points rectangle(Vec2 low, Vec2 high)
{
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

/// An insulated cylinder, 10 cm high, from x = 2 to 32 cm, with `gas` and a `gauge` left of a `piston` at 22 cm.
inline Scene gasCylinder(Values world, Values gas, Values piston)
{
    Scene scene = emptyGas(std::move(world));
    addItem(scene, "cylinder", "chamber", {{"points", rectangle({0.02, 0.02}, {0.32, 0.12})}, {"walls", "insulated"}});
    piston.insert({{"from", Vec2{0.22, 0.02}}, {"to", Vec2{0.22, 0.12}}});
    addItem(scene, "piston", "piston", std::move(piston));
    gas.insert({"position", Vec2{0.1, 0.07}});
    addItem(scene, "gas", "gas", std::move(gas));
    addItem(scene, "gauge", "gauge", {{"position", Vec2{0.022, 0.07}}});
    return scene;
}

} // namespace enthalpia::validation
