#pragma once

#include "simcore/base/archive.h"

namespace enthalpia::lab {

/// The lab clock. Its time-lapse is an upper limit, and drops while liquid moves in bulk.
class Clock {
public:
    explicit Clock(double timeLapseLimit) : m_limit(timeLapseLimit), m_allowed(timeLapseLimit) {}

    double time() const { return m_time; }
    double visibleTime() const;
    double timeLapse() const { return m_allowed; }
    double limit() const { return m_limit; }
    void setLimit(double limit);

    double longestStep() const; ///< No less than what the next tick() returns.

    /// Moves on by one step and returns its length in lab seconds.
    double tick();

    /// Liquid falls, sloshes or streams: for a moment, lab time is visible time.
    /// The default is long enough to bridge the turning point of a slosh.
    void holdRealTime(double seconds = 1.0 / 3.0);

    /// The next step lasts no longer than this, unless the time-lapse is 1 already.
    void limitNextStep(double seconds);

    /// Lets the time-lapse grow back towards its limit. Call it once a step, before the two above.
    void recover();

    void archive(const Archive& archive);

private:
    double m_limit;
    double m_allowed;
    double m_time = 0.0;
    long m_steps = 0;
    int m_heldSteps = 0;
};

} // namespace enthalpia::lab
