#pragma once

#include <functional>
#include <string>
#include <vector>

namespace enthalpia::validation {

/// One comparison of a measured value with the range that a source allows. NaN never passes.
struct Check {
    std::string what;
    std::string unit;
    double measured = 0.0;
    double low = 0.0;
    double high = 0.0;

    bool passed() const { return measured >= low && measured <= high; }
};

/// Collects the checks of one case.
class Report {
public:
    explicit Report(bool quick) : m_quick(quick) {}

    /// True for `validate --quick`: try fewer values, at the same tolerances.
    bool quick() const { return m_quick; }
    const std::vector<Check>& checks() const { return m_checks; }

    void between(std::string what, double measured, double low, double high, std::string unit = {});
    void near(std::string what, double measured, double expected, double tolerance, std::string unit = {});
    void atMost(std::string what, double measured, double high, std::string unit = {});
    void atLeast(std::string what, double measured, double low, std::string unit = {});

private:
    bool m_quick;
    std::vector<Check> m_checks;
};

struct Case {
    std::string name;   ///< As typed after `validate`, such as "still-rayleigh".
    std::string source; ///< Where the expected values come from.
    std::function<void(Report&)> run;
    bool inQuick = true; ///< False leaves the whole case to the full `validate`.
};

/// Define one of these at namespace scope to add a case.
struct Registration {
    explicit Registration(Case added);
};

/// All cases, sorted by name. They share no state, so they may run on several threads.
const std::vector<Case>& cases();

} // namespace enthalpia::validation
