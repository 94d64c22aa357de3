#pragma once

#include <algorithm>
#include <chrono>
#include <string_view>
#include <vector>

namespace enthalpia {

/// Wall time per stage of a step. It is only ever reported, and never steers a run.
class Profile {
public:
    struct Stage {
        std::string_view name;
        double seconds = 0.0;
    };

    void start() { m_last = Clock::now(); }

    /// Books the time since the last lap, or since start(). `stage` must be a literal.
    void lap(std::string_view stage)
    {
        const auto now = Clock::now();
        auto found = std::ranges::find(m_stages, stage, &Stage::name);
        if (found == m_stages.end()) {
            found = m_stages.insert(found, {stage});
        }
        found->seconds += std::chrono::duration<double>(now - m_last).count();
        m_last = now;
    }

    const std::vector<Stage>& stages() const { return m_stages; }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point m_last = Clock::now();
    std::vector<Stage> m_stages;
};

} // namespace enthalpia
