#include "tests/validation/validation.h"

#include <algorithm>
#include <limits>

namespace enthalpia::validation {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

std::vector<Case>& registered()
{
    static std::vector<Case> all;
    return all;
}

} // namespace

void Report::between(std::string what, double measured, double low, double high, std::string unit)
{
    m_checks.push_back({std::move(what), std::move(unit), measured, low, high});
}

void Report::near(std::string what, double measured, double expected, double tolerance, std::string unit)
{
    between(std::move(what), measured, expected - tolerance, expected + tolerance, std::move(unit));
}

void Report::atMost(std::string what, double measured, double high, std::string unit)
{
    between(std::move(what), measured, -infinity, high, std::move(unit));
}

void Report::atLeast(std::string what, double measured, double low, std::string unit)
{
    between(std::move(what), measured, low, infinity, std::move(unit));
}

Registration::Registration(Case added)
{
    auto& all = registered();
    const auto place = std::ranges::upper_bound(all, added.name, {}, &Case::name);
    all.insert(place, std::move(added));
}

const std::vector<Case>& cases()
{
    return registered();
}

} // namespace enthalpia::validation
