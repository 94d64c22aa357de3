#pragma once

#include "editor/editing/shapes.h"

#include <QString>

#include <functional>

/// What passes between the tools and the canvas that shows them.
namespace enthalpia::editor {

/// Something drawn over the scene while building.
struct Mark {
    enum class Look {
        // Lines through `points`.
        Hovered,
        Selected,
        Locked,
        Ghost,
        Wire,
        Faulty,
        Guide,
        Band,
        Ruler,

        // Signs of a fixed size, one at each of the `points`.
        Handle,
        TurnHandle,
        Point,
        ChosenPoint,
        NewPoint,
        Snap,
        GridSnap,
        Joint,
        OpenEnd,
        Doubt,
        Error,
        Marker, ///< `text` is the key of a part's icon, as for GhostIcon.
        GhostIcon,
        Tag, ///< Shows `text`.

        Arrow, ///< From the first point to the second.
    };

    Look look = Look::Ghost;
    std::vector<Vec2> points;
    QString text;

    friend bool operator==(const Mark&, const Mark&) = default;
};

using Marks = std::vector<Mark>;

/// How the canvas shows the scene.
struct Lens {
    Vec2 size;           ///< Of the scene.
    double pixel = 1e-3; ///< m
    double grid = 0.01;  ///< m
    bool snaps = true;   ///< To the grid and to right angles. Lines join either way.

    /// What the picture of the device or the caption at this place covers.
    std::function<std::optional<Bounds>(Vec2 anchor)> pictureAt;
};

/// A text that is being typed in the scene.
struct Typing {
    Vec2 place;
    QString text;
};

} // namespace enthalpia::editor
