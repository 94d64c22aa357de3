#include "simcore/scene/scene.h"

#include "simcore/scene/typed.h"

#include <algorithm>

namespace enthalpia {

const Property& Item::property(std::string_view key) const
{
    if (const Property* found = kind->findProperty(key)) {
        return *found;
    }
    throw InputError(SIM_TEXT("Scene", "The kind \"%1\" has no property \"%2\". Its properties are: %3."),
                     {kind->key, std::string(key), listed(kind->properties, &Property::key)}, id);
}

const Value& Item::value(std::string_view key) const
{
    const auto given = values.find(key);
    return given != values.end() ? given->second : property(key).initial;
}

void Item::set(std::string_view key, Value newValue)
{
    const Property& changed = property(key);
    const auto isAlternative = [&](const auto& given) {
        return !changed.alternative.empty() && property(given.first).alternative == changed.alternative;
    };
    if (std::holds_alternative<Automatic>(newValue) || newValue == Value(false)) {
        if (!changed.alternative.empty()) {
            values.erase(changed.key);
            return;
        }
    }
    std::erase_if(values, isAlternative);
    values[changed.key] = std::move(newValue);
}

double Item::number(std::string_view key) const
{
    return toSi(std::get<double>(value(key)), property(key).quantity);
}

std::optional<double> Item::optionalNumber(std::string_view key) const
{
    return std::holds_alternative<Automatic>(value(key)) ? std::nullopt : std::optional(number(key));
}

bool Item::flag(std::string_view key) const
{
    return std::get<bool>(value(key));
}

const std::string& Item::word(std::string_view key) const
{
    return std::get<std::string>(value(key));
}

const std::vector<std::string>& Item::words(std::string_view key) const
{
    return std::get<std::vector<std::string>>(value(key));
}

Vec2 Item::point(std::string_view key) const
{
    return std::get<Vec2>(value(key));
}

std::optional<Vec2> Item::optionalPoint(std::string_view key) const
{
    return std::holds_alternative<Automatic>(value(key)) ? std::nullopt : std::optional(point(key));
}

const std::vector<Vec2>& Item::points(std::string_view key) const
{
    return std::get<std::vector<Vec2>>(value(key));
}

const Item* Scene::find(std::string_view id) const
{
    const auto found = std::ranges::find(items, id, &Item::id);
    return found == items.end() ? nullptr : &*found;
}

const Item& Scene::item(std::string_view id) const
{
    if (const Item* found = find(id)) {
        return *found;
    }
    throw InputError(SIM_TEXT("Scene", "There is no item \"%1\". The items are: %2."),
                     {std::string(id), listed(items, &Item::id)});
}

std::vector<const Item*> Scene::itemsOf(std::string_view kind) const
{
    std::vector<const Item*> found;
    for (const Item& each : items) {
        if (each.kind->key == kind) {
            found.push_back(&each);
        }
    }
    return found;
}

void Scene::apply(const Edit& edit)
{
    checkValue(*this, item(edit.item), edit.key, edit.value);
    std::ranges::find(items, edit.item, &Item::id)->set(edit.key, edit.value);
}

void addSingleItems(Scene& scene, const Registry& registry)
{
    auto place = scene.items.begin();
    for (const ItemKind& kind : registry.kinds) {
        if (kind.single && scene.itemsOf(kind.key).empty()) {
            place = scene.items.insert(place, Item{&kind, kind.key}) + 1;
        }
    }
}

} // namespace enthalpia
