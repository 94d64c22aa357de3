#pragma once

#include "simcore/base/path.h"
#include "simcore/scene/scene.h"

#include <unordered_map>

/// Where items lie, for any kind of any model. ItemKind says how a shape follows from the properties.
namespace enthalpia::editor {

enum class Shape { None, Spot, Rod, Box, Line, InPipe, AlongPipe, WholePipe };

Shape shapeOf(const ItemKind& kind);

/// Whether other kinds sit in items of this one, which then join at their ends.
bool isPipe(const ItemKind& kind, const Registry& registry);

/// The list of references that are this kind's wires, or null.
const Property* wiresOf(const ItemKind& kind);

/// The id of the pipe that the item sits in or reads, or an empty one.
std::string_view pipeIdOf(const Item& item);

struct Bounds {
    Vec2 low;
    Vec2 high;

    Vec2 centre() const { return (low + high) * 0.5; }
    Vec2 size() const { return high - low; }
    Bounds grownBy(double margin) const { return {low - Vec2{margin, margin}, high + Vec2{margin, margin}}; }
    Bounds unitedWith(const Bounds& other) const;
    bool overlaps(const Bounds& other) const;
};

/// Of one point or more.
Bounds boundsAround(const std::vector<Vec2>& points);

/// Answers questions about one scene quickly. The scene must outlive it, unchanged.
class Layout {
public:
    explicit Layout(const Scene& scene);

    const Item* find(std::string_view id) const;
    const std::vector<const Item*>& childrenOf(const Item& item) const;
    const Item& outermostGroupOf(const Item& item) const; ///< Itself if it is in none.
    bool isLocked(const Item& item) const;                ///< Itself, or a group that it is in.

    /// The items with all that is in groups among them, each once, in the scene's order.
    std::vector<const Item*> withParts(const std::vector<std::string>& ids) const;

    /// One point for a spot or a device in a pipe, a closed line for a box, and nothing for Shape::None.
    std::vector<Vec2> outlineOf(const Item& item) const;

    /// Of the items and their parts; nothing if none of them has a shape.
    std::optional<Bounds> boundsOf(const std::vector<std::string>& ids) const;

private:
    const Scene* m_scene;
    std::unordered_map<std::string_view, const Item*> m_items;
    std::unordered_map<std::string_view, std::vector<const Item*>> m_children;
};

} // namespace enthalpia::editor
