#pragma once

#include "simcore/base/archive.h"

#include <optional>

namespace enthalpia::lab {

struct World;

/// While nothing works, moves or changes by much, the lab takes only one step of every so many, which then covers the
/// lab time of them all. That is the same as a higher time-lapse, on which no result depends.
class Rest {
public:
    /// For each tick of the clock. Returns the lab seconds of the step to take now, or nothing if it can wait.
    std::optional<double> admit(double seconds);

    /// Whether the air moves, and so needs its step with every tick: a draught takes visible seconds to build up.
    bool hasDraught() const { return m_draught; }

    /// The next tick takes its step.
    void hurry() { m_waits = 0; }

    /// Something has changed from outside. The heat that has been put off is too little to be made up for.
    void end() { *this = {}; }

    /// Call these around the part of a step that moves heat, while the liquid is in its cells.
    void lookBeforeHeat(const World& world);
    void lookAfterHeat(const World& world);

    /// After a step of that length: decides how many ticks the next one covers.
    void plan(const World& world, double seconds);

    void archive(const Archive& archive);

private:
    bool isNear() const;

    double m_owed = 0.0;
    int m_waits = 0;
    int m_stride = 1;
    int m_stillSteps = 0;
    bool m_draught = false;

    // Within a step. Both count in what one step may change at most.
    std::vector<double> m_before;
    double m_change = 0.0;
};

} // namespace enthalpia::lab
