#pragma once

#include "editor/tools/snapping.h"

#include <unordered_set>

namespace enthalpia::editor {

/// Finds where contours that are carried as one come to rest: end to end with a line, in a neck, on the bench, a wall
/// or a plate, or else on the grid.
class Docking {
public:
    struct Berth {
        Vec2 shift;
        Marks cues;
    };

    /// The contours may belong to another scene than the stage's. `grip` is their point that keeps to the grid.
    Docking(const Stage& stage, const std::vector<const Contour*>& load, Vec2 grip);

    /// The resting place near that shift, inside the scene.
    Berth berthNear(Vec2 shift) const;

private:
    struct End {
        Vec2 place;
        bool ofPipe = false;
    };

    std::optional<Berth> endToEnd(Vec2 shift) const;
    std::optional<Berth> inNeck(Vec2 shift) const;
    void standOnSomething(Vec2 wanted, Berth& berth) const;
    bool isAshore(const Contour& contour) const { return !m_aboard.contains(contour.item); }

    const Stage* m_stage;
    Vec2 m_grip;
    Bounds m_bounds;
    std::optional<Bounds> m_body; ///< Of the walls and boxes, which can stand.
    double m_sole = INFINITY;     ///< The height of their underside.
    std::vector<End> m_ends;
    std::unordered_set<const Item*> m_aboard;
};

} // namespace enthalpia::editor
