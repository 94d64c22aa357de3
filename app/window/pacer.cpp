#include "app/window/pacer.h"

#include <cmath>

namespace enthalpia::app {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

void Pacer::start(Clock::time_point now, double visibleTime, double labTime, double speed)
{
    *this = {};
    m_speed = speed;
    m_visibleTime = visibleTime;
    m_due = m_lapStart = now;
    m_labTimeAtLapStart = labTime;
}

void Pacer::stepped(Clock::time_point now, double visibleTime, double labTime)
{
    m_due += std::chrono::round<Clock::duration>(Seconds((visibleTime - m_visibleTime) / m_speed));
    m_visibleTime = visibleTime;
    if (const Clock::time_point earliest = now - 100ms; m_due < earliest) {
        m_lost += earliest - m_due;
        m_due = earliest;
    }
    if (const Seconds lap = now - m_lapStart; lap >= 1s) {
        m_behind = std::isfinite(m_speed) && m_lost > 0.05 * lap;
        m_labRate = (labTime - m_labTimeAtLapStart) / lap.count();
        m_lapStart = now;
        m_labTimeAtLapStart = labTime;
        m_lost = {};
    }
}

} // namespace enthalpia::app
