#pragma once

#include "simcore/gas/world.h"

namespace enthalpia::gas {

/// What the pointer does to a run.
class Pointer {
public:
    /// See Model::act.
    void act(World& world, const std::optional<Item>& action, double visibleTime);

    /// Call it before each step.
    void keepActing(World& world, double visibleTime);

    /// Whether molecules were asked for and there was no room.
    bool wasRefused() const { return m_refused; }

private:
    void addMolecules(World& world, const Item& action);

    std::optional<Item> m_action;
    std::string m_piston; ///< The id of the one that it holds.
    double m_nextBurst = 0.0;
    bool m_refused = false;
};

} // namespace enthalpia::gas
