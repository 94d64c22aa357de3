#pragma once

#include "simcore/base/text.h"
#include "simcore/base/vec2.h"
#include "simcore/scene/units.h"

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace enthalpia {

/// A number that the model is left to propose; "auto" in files.
using Automatic = std::monostate;

/// A property's value as it was typed. Numbers are in the default unit of their quantity.
using Value =
    std::variant<Automatic, double, bool, std::string, LocalText, Vec2, std::vector<Vec2>, std::vector<std::string>>;

enum class PropertyType {
    Number,     ///< double, or Automatic where that is the default
    Flag,       ///< bool
    Choice,     ///< string, one of `choices`
    Text,       ///< LocalText
    Point,      ///< Vec2
    Polyline,   ///< vector<Vec2>, two points or more
    Reference,  ///< string: an item's id, or empty
    References, ///< vector<string> of ids
    Channels,   ///< vector<string> of "id.key"
};

struct Choice {
    std::string key;
    Text label;
};

struct Property {
    std::string key;
    Text label;
    PropertyType type = PropertyType::Number;
    Value initial; ///< The default.
    Quantity quantity = Quantity::Number;
    double least = 0.0; ///< In the default unit, like `most`.
    double most = 0.0;
    std::vector<Choice> choices;
    std::vector<std::string> targets; ///< The kinds that a reference may name; empty for any.
    bool required = false;            ///< A file must give it.
    bool live = false;                ///< It can change during a run.

    bool allowsAutomatic() const { return !required && std::holds_alternative<Automatic>(initial); }
};

/// A reading that every item of a kind offers.
struct ChannelKind {
    std::string key;
    Text label;
    Quantity quantity = Quantity::Number;
    bool stepwise = false; ///< A state such as on or off: it is held between steps, never interpolated.
};

/// The one description of a kind of item. Files, `--set`, charts and the parts reference all come from it.
struct ItemKind {
    std::string key;
    Text label;
    std::vector<Property> properties;
    std::vector<ChannelKind> channels;
    bool single = false; ///< Every scene has exactly one, whose id is the kind's key. A file may leave it out.

    const Property* findProperty(std::string_view propertyKey) const;
    const ChannelKind* findChannel(std::string_view channelKey) const;
};

/// The kinds of item that one model knows.
struct Registry {
    std::vector<ItemKind> kinds;

    const ItemKind* findKind(std::string_view key) const;
};

/// Kinds that every model has: `chart` (channels), titled by its label, and `note` (position, target), a caption.
std::vector<ItemKind> commonKinds();

/// Short ways to describe a property.
namespace property {

Property number(std::string key, Text label, Quantity quantity, double initial, double least, double most);
Property automatic(std::string key, Text label, Quantity quantity, double least, double most);
Property flag(std::string key, Text label, bool initial);
Property choice(std::string key, Text label, std::vector<Choice> choices); ///< The first is the default.
Property point(std::string key, Text label);                               ///< Required.
Property optionalPoint(std::string key, Text label);                       ///< Automatic unless given.
Property polyline(std::string key, Text label);                            ///< Required.
Property reference(std::string key, Text label, std::vector<std::string> targets);
Property references(std::string key, Text label, std::vector<std::string> targets);
Property live(Property described);
Property required(Property described);

} // namespace property

} // namespace enthalpia
