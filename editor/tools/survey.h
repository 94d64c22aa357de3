#pragma once

#include "editor/editing/operations.h"
#include "editor/tools/plane.h"

#include <memory>

namespace enthalpia::editor {

/// A pipe's end that lies this close to another pipe joins it, in m.
constexpr double jointReach = 0.001;

/// An item that lies somewhere.
struct Contour {
    const Item* item = nullptr;
    Shape shape = Shape::None;
    bool isPipe = false;
    plane::Line outline; ///< What fills a whole pipe is one point on it.
    Bounds bounds;

    const std::string& id() const { return item->id; }
    bool isPoint() const { return outline.size() == 1; }
    bool isWall() const { return shape == Shape::Line && !isPipe; }

    /// Where its picture is fixed.
    Vec2 anchor() const { return bounds.centre(); }

    /// Half of a wall's thickness or of a pipe's bore.
    double halfWidth() const;
};

/// The contours of one scene, which it keeps alive.
class Survey {
public:
    Survey(std::shared_ptr<const Scene> scene, const Registry& registry);

    const Scene& scene() const { return *m_scene; }
    const Layout& layout() const { return m_layout; }
    const std::vector<Contour>& contours() const { return m_contours; }

    const Contour* contourOf(std::string_view id) const;
    std::vector<const Contour*> contoursOf(const Ids& ids) const; ///< With the parts of groups.

private:
    std::shared_ptr<const Scene> m_scene;
    Layout m_layout;
    std::vector<Contour> m_contours;
    std::unordered_map<std::string_view, std::size_t> m_indices;
};

std::optional<Bounds> boundsOf(const std::vector<const Contour*>& contours);

/// What the tools read from a kind's properties, since they know no kind by name.
namespace trait {

const Property* readings(const ItemKind& kind); ///< The list of channels that it shows, or null.
bool isCaption(const ItemKind& kind);           ///< It shows its name, and can point at something.
bool isInstrument(const ItemKind& kind);
bool isDirected(const ItemKind& kind); ///< It drives the flow in a pipe one way or the other.

} // namespace trait

} // namespace enthalpia::editor
