#pragma once

#include <algorithm>
#include <vector>

namespace enthalpia::gas {

/// Events within a span of time, each with a member `time`. They wait unsorted in short periods, and only those of
/// the present period are kept in order.
template <typename Event>
class EventQueue {
public:
    /// It must be empty.
    void open(double start, double end, std::size_t periods)
    {
        m_start = start;
        m_periodsPerSecond = periods / (end - start);
        m_periods.resize(periods + 1);
        m_opened = 0;
    }

    void add(const Event& event)
    {
        const auto period =
            std::min(static_cast<std::size_t>((event.time - m_start) * m_periodsPerSecond), m_periods.size() - 1);
        if (period < m_opened) {
            addToPresent(event);
        } else {
            m_periods[period].push_back(event);
        }
    }

    /// Calls `handle` in the order of time for all events that are still `valid`. It may add later ones.
    template <typename Valid, typename Handle>
    void drain(Valid valid, Handle handle)
    {
        while (m_opened < m_periods.size()) {
            std::vector<Event>& period = m_periods[m_opened++];
            for (const Event& event : period) {
                if (valid(event)) {
                    addToPresent(event);
                }
            }
            period.clear();
            while (!m_present.empty()) {
                const Event event = m_present.back();
                m_present.pop_back();
                if (valid(event)) {
                    handle(event);
                }
            }
        }
    }

private:
    void addToPresent(const Event& event)
    {
        m_present.push_back(event);
        auto place = m_present.end() - 1;
        for (; place != m_present.begin() && (place - 1)->time < event.time; --place) {
            *place = *(place - 1);
        }
        *place = event;
    }

    double m_start = 0.0;
    double m_periodsPerSecond = 0.0;
    std::size_t m_opened = 0;
    std::vector<std::vector<Event>> m_periods;
    std::vector<Event> m_present; ///< The earliest is last.
};

} // namespace enthalpia::gas
