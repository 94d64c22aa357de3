#pragma once

#include "editor/editing/changes.h"
#include "editor/editing/neighbours.h"
#include "editor/editing/operations.h"

#include <deque>
#include <set>

namespace enthalpia::editor {

/// Works out what happens to the joints, devices and probes of pipes that move or take another shape.
class Pipework {
public:
    Pipework(const Scene& scene, const Layout& layout);

    bool isPipe(const Item& item) const;

    /// `pipes` are in the scene's order.
    void move(const std::vector<const Item*>& pipes, const Transform& transform);
    void reshape(const Item& pipe, const std::vector<Vec2>& points);

    /// Stretches the pipes that are joined to those, and writes down all that has changed.
    void finish(Changes& changes);

    bool changes(const Item& pipe) const { return m_points.contains(&pipe); }

private:
    Neighbours pipesBut(const std::vector<const Item*>& excepted) const;
    void holdBranch(const Item& branch, const Neighbours& others);
    void pullAlong(const Item& pipe, const Neighbours& others);
    void seat(const Item& rider, const Item& pipe, Changes& changes) const;

    const Scene* m_scene;
    const Layout* m_layout;
    std::vector<const ItemKind*> m_pipeKinds;
    Transform m_transform;
    std::vector<const Item*> m_moved;                  ///< By the transform, in the scene's order.
    std::map<const Item*, std::vector<Vec2>> m_points; ///< The new ones.
    std::deque<const Item*> m_waiting;                 ///< Changed, with neighbours that have not followed yet.
    std::set<std::pair<const Item*, bool>> m_settled;  ///< Ends that have followed; true for a start.
};

} // namespace enthalpia::editor
