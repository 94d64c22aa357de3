// The operations on ids, values, wires and groups. See also transform.cpp and copies.cpp.

#include "editor/editing/operations.h"

#include "editor/editing/changes.h"
#include "editor/editing/naming.h"
#include "editor/editing/shapes.h"

#include <set>

namespace enthalpia::editor {
namespace {

bool isGroup(const Item& item)
{
    return item.kind->key == "group";
}

std::vector<const Item*> unlockedAmong(const Layout& layout, const Ids& ids)
{
    std::vector<const Item*> items;
    for (const std::string& id : ids) {
        if (const Item* item = layout.find(id); item != nullptr && !layout.isLocked(*item)) {
            items.push_back(item);
        }
    }
    return items;
}

/// The locked items, and what they cannot do without: their groups and pipes.
std::set<const Item*> keptByLocks(const Scene& scene, const Layout& layout)
{
    std::vector<const Item*> waiting;
    for (const Item& item : scene.items) {
        if (layout.isLocked(item)) {
            waiting.push_back(&item);
        }
    }
    std::set<const Item*> kept;
    while (!waiting.empty()) {
        const Item* item = waiting.back();
        waiting.pop_back();
        if (item == nullptr || !kept.insert(item).second) {
            continue;
        }
        waiting.push_back(layout.find(item->parent));
        for (const Property& property : item->kind->properties) {
            if (property.required && property.type == PropertyType::Reference) {
                waiting.push_back(layout.find(item->word(property.key)));
            }
        }
    }
    return kept;
}

std::unordered_set<std::string> parentsIn(const Scene& scene)
{
    std::unordered_set<std::string> parents;
    for (const Item& item : scene.items) {
        parents.insert(item.parent);
    }
    return parents;
}

/// Removes the groups among `formerParents` that have lost their last part.
void dropEmptiedGroups(Scene& scene, const std::unordered_set<std::string>& formerParents)
{
    while (true) {
        const std::unordered_set<std::string> parents = parentsIn(scene);
        Ids emptied;
        for (const Item& item : scene.items) {
            if (isGroup(item) && formerParents.contains(item.id) && !parents.contains(item.id)) {
                emptied.push_back(item.id);
            }
        }
        if (emptied.empty()) {
            return;
        }
        removeItems(scene, emptied);
    }
}

} // namespace

std::string addItem(Scene& scene, Item item)
{
    item.id = FreeIds(scene).take(item.id.empty() ? item.kind->key : item.id);
    for (auto& [key, value] : item.values) {
        value = rounded(std::move(value));
    }
    scene.items.push_back(std::move(item));
    try {
        checkScene(scene);
    } catch (const InputError&) {
        scene.items.pop_back();
        throw;
    }
    return scene.items.back().id;
}

void setProperty(Scene& scene, const Ids& ids, std::string_view key, const Value& value)
{
    const Value given = rounded(value);
    std::vector<const Item*> items = unlockedAmong(Layout(scene), ids);
    std::erase_if(items, [&](const Item* item) { return item->kind->findProperty(key) == nullptr; });
    std::set<const ItemKind*> checked;
    for (const Item* item : items) {
        if (checked.insert(item->kind).second) {
            checkValue(scene, *item, key, given);
        }
    }
    for (const Item* item : items) {
        if (item->value(key) != given || !item->property(key).alternative.empty()) {
            writable(scene, *item).set(key, given);
        }
    }
}

void renameItem(Scene& scene, const std::string& id, const std::string& newId)
{
    if (id == newId || Layout(scene).isLocked(scene.item(id))) {
        return;
    }
    Scene renamed = scene;
    for (Item& item : renamed.items) {
        item.id = item.id == id ? newId : item.id;
        item.parent = item.parent == id ? newId : item.parent;
        rewriteNames(item, [&](const Property&, const std::string& name) {
            return idIn(name) == id ? withId(name, newId) : name;
        });
    }
    checkScene(renamed);
    scene = std::move(renamed);
}

void deleteItems(Scene& scene, const Ids& ids)
{
    const Layout layout(scene);
    const std::set<const Item*> kept = keptByLocks(scene, layout);
    Ids going;
    for (const Item* item : layout.withParts(ids)) {
        if (!kept.contains(item)) {
            going.push_back(item->id);
        }
    }
    const std::unordered_set<std::string> parents = parentsIn(scene);
    removeItems(scene, going);
    dropEmptiedGroups(scene, parents);
}

bool canWire(const Item& from, const Item& to)
{
    const Property* wires = wiresOf(*from.kind);
    return wires != nullptr && from.id != to.id &&
           (wires->targets.empty() || std::ranges::count(wires->targets, to.kind->key) > 0);
}

void setWire(Scene& scene, const std::string& from, const std::string& to, bool connected)
{
    const Item& source = scene.item(from);
    if (!canWire(source, scene.item(to))) {
        throw InputError(SIM_TEXT("Editing", "\"%1\" cannot switch \"%2\"."), {from, to});
    }
    const std::string& key = wiresOf(*source.kind)->key;
    Ids wired = source.words(key);
    if (!connected) {
        std::erase(wired, to);
    } else if (std::ranges::count(wired, to) == 0) {
        wired.push_back(to);
    }
    setProperty(scene, {from}, key, wired);
}

std::string groupItems(Scene& scene, const Ids& ids)
{
    const Layout layout(scene);
    Ids inner;
    std::vector<const Item*> parts = unlockedAmong(layout, ids);
    for (const Item* part : parts) {
        std::ranges::transform(layout.childrenOf(*part), std::back_inserter(inner), &Item::id);
    }
    const std::vector<const Item*> within = layout.withParts(inner);
    std::erase_if(parts,
                  [&](const Item* part) { return part->kind->single || std::ranges::binary_search(within, part); });
    if (parts.empty()) {
        throw InputError(SIM_TEXT("Editing", "There is nothing here that can be grouped."), {});
    }

    Item group{modelKind(scene.model).registry.findKind("group"), FreeIds(scene).take("group")};
    if (std::ranges::all_of(parts, [&](const Item* part) { return part->parent == parts.front()->parent; })) {
        group.parent = parts.front()->parent;
    }
    Scene grouped = scene;
    for (const Item* part : parts) {
        grouped.items[part - scene.items.data()].parent = group.id;
    }
    grouped.items.insert(grouped.items.begin() + (std::ranges::min(parts) - scene.items.data()), group);
    dropEmptiedGroups(grouped, parentsIn(scene));
    checkScene(grouped);
    scene = std::move(grouped);
    return group.id;
}

Ids ungroupItems(Scene& scene, const Ids& ids)
{
    const Layout layout(scene);
    std::set<const Item*> groups;
    std::ranges::copy_if(unlockedAmong(layout, ids), std::inserter(groups, groups.end()),
                         [](const Item* item) { return isGroup(*item); });
    Ids freed;
    Ids going;
    for (Item& item : scene.items) {
        if (groups.contains(&item)) {
            going.push_back(item.id);
        } else if (groups.contains(layout.find(item.parent))) {
            freed.push_back(item.id);
        }
        while (groups.contains(layout.find(item.parent))) {
            item.parent = layout.find(item.parent)->parent;
        }
    }
    removeItems(scene, going);
    return freed;
}

void lockItems(Scene& scene, const Ids& ids, bool locked)
{
    const Layout layout(scene);
    for (const std::string& id : ids) {
        if (const Item* item = layout.find(id); item != nullptr && !item->kind->single) {
            writable(scene, *item).locked = locked;
        }
    }
}

} // namespace enthalpia::editor
