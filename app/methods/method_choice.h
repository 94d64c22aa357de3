#pragma once

#include "simcore/scene/scene.h"

#include <algorithm>

namespace enthalpia::app {

/// The property by which a scene chooses its numerical method.
struct MethodChoice {
    std::string item;
    const Property* property = nullptr;

    /// Nothing if the scene's model has only one method.
    static std::optional<MethodChoice> of(const Scene& scene)
    {
        for (const Item& item : scene.items) {
            const auto found = std::ranges::find(item.kind->properties, true, &Property::method);
            if (item.kind->single && found != item.kind->properties.end()) {
                return MethodChoice{item.id, &*found};
            }
        }
        return std::nullopt;
    }

    std::size_t indexIn(const Scene& scene) const
    {
        const std::string& key = scene.item(item).word(property->key);
        return std::ranges::find(property->choices, key, &Choice::key) - property->choices.begin();
    }

    void choose(Scene& scene, std::size_t index) const
    {
        scene.apply({item, property->key, property->choices.at(index).key});
    }
};

} // namespace enthalpia::app
