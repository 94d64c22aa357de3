#pragma once

#include "simcore/base/archive.h"
#include "simcore/scene/scene.h"

#include <functional>

namespace enthalpia::lab {

struct World;

/// Keeps what events have set apart from the set-up, so that a new run of the same set-up repeats them.
class Schedule {
public:
    explicit Schedule(Scene setUp) : m_setUp(std::move(setUp)) {}

    /// The set-up with all that the events have set so far.
    Scene inForce() const;

    /// For another set-up. What an event has set lasts until the user edits that property or the event.
    Schedule following(Scene setUp) const;

    /// After a step: passes inForce() to `change` for each event that has just happened. That may replace the world,
    /// or refuse by an InputError.
    void applyFreshEvents(const World& world, const std::function<void(const Scene&)>& change);

    void report(std::vector<Problem>& problems) const;

    /// Returns whether restoring has changed what is in force.
    bool archive(const Archive& archive);

private:
    Scene m_setUp;
    std::vector<std::size_t> m_applied; ///< Places among the items, in the order in which they happened.
    std::vector<std::size_t> m_refused;
};

} // namespace enthalpia::lab
