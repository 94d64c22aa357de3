#pragma once

#include "editor/editing/catalogue.h"
#include "editor/editing/operations.h"

/// Builds lab scenes by the operations that the tools use.
namespace enthalpia::test {

using Points = std::vector<Vec2>;

inline const ModelKind& labKind()
{
    return modelKind("lab");
}

inline Scene started(const QString& key)
{
    return editor::newScene(labKind(), *std::ranges::find(labKind().starts, key.toStdString(), &Start::key));
}

inline editor::Offer offered(const QString& key)
{
    const std::vector<editor::Offer> offers = editor::offersOf(labKind());
    const auto found = std::ranges::find(offers, key, &editor::Offer::key);
    return found == offers.end() ? throw std::logic_error(key.toStdString() + " is not on offer") : *found;
}

inline std::string add(Scene& scene, std::string_view kind, Values values, std::string id = {})
{
    return editor::addItem(
        scene, {.kind = labKind().registry.findKind(kind), .id = std::move(id), .values = std::move(values)});
}

/// Returns the id of its first part.
inline std::string place(Scene& scene, const QString& key, Vec2 foot, Values choices = {})
{
    editor::Offer offer = offered(key);
    offer.options.values = std::move(choices);
    const std::string group = editor::placeApparatus(scene, labKind(), offer, foot);
    return std::ranges::find(scene.items, group, &Item::parent)->id;
}

inline Points pointsOf(const Scene& scene, std::string_view id)
{
    return scene.item(id).points("points");
}

} // namespace enthalpia::test
