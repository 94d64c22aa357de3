#pragma once

#include "simcore/scene/registry.h"

#include <map>
#include <optional>

namespace enthalpia {

/// One thing in a scene. The readers return the default for a property that was not given, and numbers in SI.
struct Item {
    const ItemKind* kind = nullptr; ///< Points into a registry, which lives as long as the program.
    std::string id;
    LocalText label;
    std::string parent; ///< The id of its group, or empty.
    std::map<std::string, Value, std::less<>> values;

    const Value& value(std::string_view key) const;
    double number(std::string_view key) const;
    std::optional<double> optionalNumber(std::string_view key) const; ///< Nothing if automatic.
    bool flag(std::string_view key) const;
    const std::string& word(std::string_view key) const; ///< A choice or a reference.
    const std::vector<std::string>& words(std::string_view key) const;
    Vec2 point(std::string_view key) const;
    std::optional<Vec2> optionalPoint(std::string_view key) const;
    const std::vector<Vec2>& points(std::string_view key) const;
};

/// A change of one property.
struct Edit {
    std::string item;
    std::string key;
    Value value;
};

/// The set-up of an experiment: plain data, with nothing of a run in it.
struct Scene {
    std::string model;
    LocalText title;
    LocalText description;
    std::vector<Item> items;

    const Item* find(std::string_view id) const;
    const Item& item(std::string_view id) const; ///< Throws InputError, listing the known ids.
    std::vector<const Item*> itemsOf(std::string_view kind) const;

    /// Throws InputError for an unknown id or key, or a value that the property does not take.
    void apply(const Edit& edit);
};

/// Reads "ID.KEY=VALUE" as typed after `--set`. Throws InputError.
Edit parseEdit(const Scene& scene, std::string_view assignment);

} // namespace enthalpia
