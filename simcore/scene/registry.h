#pragma once

#include "simcore/base/text.h"
#include "simcore/base/vec2.h"
#include "simcore/scene/units.h"

#include <map>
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
    Word,       ///< string that is the same in all languages, such as a key or a formula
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
    std::vector<std::string> targets; ///< The kinds that a reference may name, or a choice besides its keys.
    bool required = false;            ///< A file must give it.
    bool live = false;                ///< A model follows a change of it without building itself anew.
    bool renews = false;              ///< A starting condition: changing it in a run sets the item up afresh.
    bool advanced = false;            ///< Panels fold it away.
    bool paragraph = false;           ///< A text of several lines.
    bool method = false;              ///< A choice of numerical methods, which can be compared side by side.
    Text help;                        ///< One line, for panels and the parts reference.

    /// Properties with the same word here say one thing in different ways. An item gives one of them at most.
    std::string alternative;

    /// It has an effect only while the choice `dependsOn.first` is one of `dependsOn.second`.
    std::pair<std::string, std::vector<std::string>> dependsOn;

    bool allowsAutomatic() const { return !required && std::holds_alternative<Automatic>(initial); }

    Property withHelp(Text line) &&;
    Property asAlternative(std::string word) &&;
    Property onlyIf(std::string choice, std::string chosen) &&;
    Property onlyIfAny(std::string choice, std::vector<std::string> chosen) &&;
};

/// A reading that every item of a kind offers.
struct ChannelKind {
    std::string key;
    Text label;
    Quantity quantity = Quantity::Number;
    bool stepwise = false; ///< A state such as on or off: it is held between steps, never interpolated.
};

/// Where the palette offers something.
enum class Shelf { None, Apparatus, Walls, Fluids, Pipes, Devices, Instruments, Labels };

/// The one description of a kind of item. Files, `--set`, panels, charts and the parts reference all come from it.
///
/// The editor knows no kind by name. It finds an item's shape from the keys of its properties:
/// `points` is a line; `from` and `to` as points are a rod; `position`, `width` and `height` are a box, by its bottom
/// left corner; `position` alone, or the numbers `x` and `y`, are a spot. With a required reference `pipe` it sits in
/// that pipe: at the share `at` of its length, between the shares `from` and `to`, or else in all of it. A list of
/// references is a bundle of wires.
struct ItemKind {
    std::string key;
    Text label;
    Text help;
    Shelf shelf = Shelf::None;
    std::vector<Property> properties;
    std::vector<ChannelKind> channels;
    bool single = false;  ///< Every scene has exactly one, whose id is the kind's key. A file may leave it out.
    bool carries = false; ///< When it moves, the `carried` items within its outline move with it.
    bool carried = false;

    const Property* findProperty(std::string_view propertyKey) const;
    const ChannelKind* findChannel(std::string_view channelKey) const;
};

using Values = std::map<std::string, Value, std::less<>>;

/// A kind with other defaults, which the palette offers under a name of its own.
struct Preset {
    std::string key;
    Text label;
    Text help;
    std::string kind;
    Values values;
};

/// The kinds of item that one model knows.
struct Registry {
    std::vector<ItemKind> kinds;
    std::vector<Preset> presets;

    /// What the pointer can do to a run, such as pouring: see Model::act. Each has a `position`.
    std::vector<ItemKind> actions;

    /// Its pressures, forces and energies are about a thousandth of a lab's, and are shown in smaller units.
    bool smallAmounts = false;

    const ItemKind* findKind(std::string_view key) const;
};

/// Kinds that every model has: `chart` (channels), titled by its label; `note` (position, target), a caption; and
/// `group`, the parent of items that are selected and moved as one.
std::vector<ItemKind> commonKinds();

/// Short ways to describe a property.
namespace property {

Property number(std::string key, Text label, Quantity quantity, double initial, double least, double most);
Property automatic(std::string key, Text label, Quantity quantity, double least, double most);
Property flag(std::string key, Text label, bool initial);
Property choice(std::string key, Text label, std::vector<Choice> choices); ///< The first is the default.
Property text(std::string key, Text label);
Property paragraph(std::string key, Text label);
Property word(std::string key, Text label);
Property point(std::string key, Text label);         ///< Required.
Property optionalPoint(std::string key, Text label); ///< Automatic unless given.
Property polyline(std::string key, Text label);      ///< Required.
Property reference(std::string key, Text label, std::vector<std::string> targets);
Property references(std::string key, Text label, std::vector<std::string> targets);
Property channels(std::string key, Text label);
Property live(Property described);
Property renewing(Property described);
Property advanced(Property described);
Property required(Property described);
Property method(Property described);

} // namespace property

} // namespace enthalpia
