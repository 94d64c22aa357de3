#pragma once

#include "simcore/model/model.h"

namespace enthalpia {

/// A model whose steps all have the length that its scene sets.
class EvenlySteppedModel : public Model {
public:
    double longestStep() const final { return m_length; }
    bool stepsEvenly() const final { return true; }
    double time() const final { return m_since + m_steps * m_length; }
    double visibleTime() const final { return m_visibleSince + m_steps * m_delay; }
    double timeLapse() const final { return m_length / m_delay; }
    double timeLapseLimit() const final { return timeLapse(); }

protected:
    /// A step covers `length` on the lab clock, and is shown for `delay`.
    void setPace(double length, double delay)
    {
        if (length != m_length || delay != m_delay) {
            m_since = time();
            m_visibleSince = visibleTime();
            m_steps = 0.0;
            m_length = length;
            m_delay = delay;
        }
    }

    void tick() { m_steps += 1.0; }

    void archiveClock(const Archive& archive)
    {
        archive.field("clock.since", m_since);
        archive.field("clock.visibleSince", m_visibleSince);
        archive.field("clock.steps", m_steps);
    }

private:
    // Counting steps keeps rounding out of the time.
    double m_since = 0.0;
    double m_visibleSince = 0.0;
    double m_steps = 0.0;
    double m_length = 1.0;
    double m_delay = 1.0;
};

} // namespace enthalpia
