#pragma once

#include <chrono>

namespace enthalpia::app {

/// Says when the next step is due, so that a model's visible time passes at a chosen speed.
class Pacer {
public:
    using Clock = std::chrono::steady_clock;

    /// `speed` is in visible seconds per second, and may be infinite.
    void start(Clock::time_point now, double visibleTime, double labTime, double speed);

    /// Notes a finished step. Time lost to slow steps is given up, so the run never rushes to catch up.
    void stepped(Clock::time_point now, double visibleTime, double labTime);

    Clock::time_point due() const { return m_due; }

    /// Whether the last second fell clearly short of the speed.
    bool behind() const { return m_behind; }

    /// Lab seconds per second, over the last second; 0 until one has passed.
    double labRate() const { return m_labRate; }

private:
    double m_speed = 1.0;
    double m_visibleTime = 0.0;
    Clock::time_point m_due;

    Clock::time_point m_lapStart;
    double m_labTimeAtLapStart = 0.0;
    Clock::duration m_lost{};
    bool m_behind = false;
    double m_labRate = 0.0;
};

} // namespace enthalpia::app
