#pragma once

#include "simcore/model/model.h"

#include <QByteArray>

/// Edits as plain functions on a scene, for Workbench::edit and Workbench::preview. Each leaves a scene that
/// checkScene() accepts or throws InputError, leaves locked items alone, and rounds coordinates to a micrometre.
namespace enthalpia::editor {

using Ids = std::vector<std::string>;

/// Appends the item under its own id or else its kind's key, numbered if that is taken: wall, wall2. Returns the id.
std::string addItem(Scene& scene, Item item);

/// Gives the value to each of the items that has the property.
void setProperty(Scene& scene, const Ids& ids, std::string_view key, const Value& value);

/// Changes an id, and all that names it.
void renameItem(Scene& scene, const std::string& id, const std::string& newId);

/// As removeItems(), and a group goes with its last part.
void deleteItems(Scene& scene, const Ids& ids);

/// Scales about the pivot, then turns about it, then shifts. A negative scale mirrors.
struct Transform {
    Vec2 shift;
    Vec2 pivot;
    double angle = 0.0; ///< rad, anticlockwise
    Vec2 scale{1.0, 1.0};

    Vec2 map(Vec2 point) const;
    std::vector<Vec2> mapAll(std::vector<Vec2> points) const;
};

/// Groups move with their parts, and vessels with what they carry. Probes on a pipe and the texts that point at a moved
/// item follow it. Pipes that are joined to a moved pipe stretch, so that the joint holds. A device that moves without
/// its pipe slides along it, and so does the end of a branch.
void transformItems(Scene& scene, const Ids& ids, const Transform& transform);

/// Gives a line, or a rod, these points. Devices stay where they were as nearly as they can, and joints hold.
void reshapeItem(Scene& scene, const std::string& id, const std::vector<Vec2>& points);

/// Draws a wire from a thermostat to a device, or takes it away.
bool canWire(const Item& from, const Item& to);
void setWire(Scene& scene, const std::string& from, const std::string& to, bool connected);

std::string groupItems(Scene& scene, const Ids& ids); ///< Returns the new group's id.
Ids ungroupItems(Scene& scene, const Ids& ids);       ///< Returns what was in the groups.
void lockItems(Scene& scene, const Ids& ids, bool locked);

/// The items as an `.elab` document, with their parts, what they carry, and the devices in their pipes.
QByteArray copyItems(const Scene& scene, const Ids& ids);

/// Adds such a copy under free ids, and returns those of its outermost items. Wires among the copies lead to the
/// copies; one to another item is kept if this scene has that item.
Ids pasteItems(Scene& scene, const ModelKind& model, const QByteArray& copy, Vec2 shift);

} // namespace enthalpia::editor
