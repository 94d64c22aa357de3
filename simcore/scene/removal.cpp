#include "simcore/scene/scene.h"

#include <set>

namespace enthalpia {
namespace {

using Ids = std::set<std::string, std::less<>>;

Ids withDependants(const Scene& scene, std::vector<std::string> waiting)
{
    std::multimap<std::string_view, std::string_view> dependants;
    Ids singles;
    for (const Item& item : scene.items) {
        dependants.emplace(item.parent, item.id);
        for (const Property& property : item.kind->properties) {
            if (property.type == PropertyType::Reference && property.required) {
                dependants.emplace(item.word(property.key), item.id);
            }
        }
        if (item.kind->single) {
            singles.insert(item.id);
        }
    }
    Ids found;
    while (!waiting.empty()) {
        const std::string id = std::move(waiting.back());
        waiting.pop_back();
        if (!id.empty() && !singles.contains(id) && found.insert(id).second) {
            const auto [first, last] = dependants.equal_range(id);
            for (auto each = first; each != last; ++each) {
                waiting.emplace_back(each->second);
            }
        }
    }
    return found;
}

void forget(Item& item, const Ids& gone)
{
    const auto isGone = [&](std::string_view name) { return gone.contains(name.substr(0, name.find('.'))); };
    std::erase_if(item.values, [&](const auto& given) {
        const Property& property = item.property(given.first);
        const bool choseItem = property.type == PropertyType::Choice &&
                               std::ranges::count(property.choices, item.word(given.first), &Choice::key) == 0;
        return (property.type == PropertyType::Reference || choseItem) && isGone(item.word(given.first));
    });
    for (auto& [key, value] : item.values) {
        if (auto* names = std::get_if<std::vector<std::string>>(&value)) {
            std::erase_if(*names, isGone);
        }
    }
    if (gone.contains(item.parent)) {
        item.parent.clear();
    }
}

} // namespace

void removeItems(Scene& scene, const std::vector<std::string>& ids)
{
    const Ids gone = withDependants(scene, ids);
    std::erase_if(scene.items, [&](const Item& item) { return gone.contains(item.id); });
    for (Item& item : scene.items) {
        forget(item, gone);
    }
}

} // namespace enthalpia
