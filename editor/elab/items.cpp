#include "editor/elab/items.h"

#include "editor/elab/values.h"
#include "simcore/scene/typed.h"

#include <QJsonArray>

namespace enthalpia::editor {
namespace {

JsonText itemToJson(const Item& item)
{
    JsonText json{QJsonObject()};
    const auto add = [&](const std::string& key, const Value& value) {
        json.add(QString::fromStdString(key), JsonText(toJson(value)));
    };
    add("id", item.id);
    add("kind", item.kind->key);
    if (!item.label.empty()) {
        add("label", item.label);
    }
    if (!item.parent.empty()) {
        add("parent", item.parent);
    }
    if (item.locked) {
        add("locked", true);
    }
    for (const Property& property : item.kind->properties) {
        if (item.values.contains(property.key)) {
            add(property.key, item.value(property.key));
        }
    }
    return json;
}

Item itemFromJson(QJsonObject json, const Registry& registry, std::size_t number)
{
    Item item;
    item.id = json.take("id").toString().toStdString();
    if (item.id.empty()) {
        throw InputError(SIM_TEXT("Files", "Item number %1 needs an \"id\" in quotation marks."),
                         {static_cast<double>(number)}, {}, "items");
    }
    const std::string kind = json.take("kind").toString().toStdString();
    item.kind = registry.findKind(kind);
    if (!item.kind) {
        throw InputError(SIM_TEXT("Files", "There is no kind \"%1\". The kinds are: %2."),
                         {kind, listed(registry.kinds, &ItemKind::key)}, item.id, "kind");
    }
    item.label = atPlace(item.id, "label", [&] { return textFromJson(json.take("label")); });
    if (json.contains("parent")) {
        const Property parent = property::reference("parent", {}, {});
        item.parent = std::get<std::string>(
            atPlace(item.id, "parent", [&] { return valueFromJson(json.take("parent"), parent); }));
    }
    if (json.contains("locked")) {
        const Property locked = property::flag("locked", {}, false);
        item.locked = atPlace(item.id, "locked", [&] {
            if (!json["locked"].isBool()) {
                throw wrongType(locked);
            }
            return json.take("locked").toBool();
        });
    }
    for (auto member = json.constBegin(); member != json.constEnd(); ++member) {
        const Property& property = item.property(member.key().toStdString());
        item.values[property.key] =
            atPlace(item.id, property.key, [&] { return valueFromJson(member.value(), property); });
    }
    return item;
}

} // namespace

JsonText itemsToJson(const std::vector<Item>& items)
{
    JsonText json{QJsonArray()};
    for (const Item& item : items) {
        json.add(itemToJson(item));
    }
    return json;
}

std::vector<Item> itemsFromJson(const QJsonValue& json, const Registry& registry)
{
    if (!json.isArray()) {
        throw InputError(SIM_TEXT("Files", "The file needs a list of items here."), {}, {}, "items");
    }
    std::vector<Item> items;
    for (const auto& element : json.toArray()) {
        items.push_back(itemFromJson(element.toObject(), registry, items.size() + 1));
        if (items.size() > limits::items) {
            break; // checkScene refuses this many.
        }
    }
    return items;
}

} // namespace enthalpia::editor
