#include "tests/validation/trial.h"
#include "tests/validation/validation.h"

#include <array>

namespace enthalpia::validation {
namespace {

struct ColumnsRow {
    double step;
    std::array<double, 16> heights;
};

// The exercise "1D fluid simulation by cellular automata", computed apart from this program in double precision.
constexpr auto levellingRows = std::to_array<ColumnsRow>({
    {0, {100, 100, 100, 80, 70, 60, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20}},
    {1, {100, 100, 90, 85, 70, 50, 35, 20, 20, 20, 20, 20, 20, 20, 20, 20}},
    {2, {100, 95, 85, 83.75, 67.5, 45, 46.25, 27.5, 20, 20, 20, 20, 20, 20, 20, 20}},
    {10,
     {59.677124, 64.09935, 62.202835, 61.329708, 60.3265, 56.401749, 53.644505, 47.769585, 44.768372, 41.222534,
      35.099487, 32.423096, 27.84668, 22.705078, 20.454102, 20.029297}},
    {50,
     {44.484727, 44.482219, 44.464158, 44.440894, 44.431498, 44.409535, 44.3894, 44.369455, 44.352971, 44.337157,
      44.316341, 44.305888, 44.307339, 44.299426, 44.305934, 44.303059}},
    {200,
     {44.375, 44.375, 44.375, 44.375, 44.375, 44.375, 44.375, 44.375, 44.375, 44.375, 44.375, 44.375, 44.375, 44.375,
      44.375, 44.375}},
});
constexpr auto literalRows = std::to_array<ColumnsRow>({
    {0, {100, 100, 100, 80, 70, 60, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20}},
    {1, {100, 100, 90, 85, 70, 50, 35, 20, 20, 20, 20, 20, 20, 20, 20, 20}},
    {2, {101.25, 94.375, 83.75, 85.625, 65.625, 43.75, 48.125, 27.5, 20, 20, 20, 20, 20, 20, 20, 20}},
    {10,
     {60.107575, 66.773976, 60.614143, 59.094688, 56.340408, 52.787687, 50.518678, 45.645422, 44.728398, 40.273275,
      38.09721, 39.210281, 31.701813, 23.557129, 20.52002, 20.029297}},
    {50,
     {42.323653, 41.252054, 41.062582, 41.052798, 40.346416, 41.115232, 42.791002, 43.801199, 44.28865, 44.930296,
      45.609434, 46.087859, 46.460489, 46.74261, 49.704585, 52.431141}},
    {200,
     {42.156284, 41.15468, 40.934451, 40.955459, 40.323393, 41.094969, 42.723487, 43.741253, 44.285974, 44.973041,
      45.694021, 46.210964, 46.56762, 46.824465, 49.813339, 52.5466}},
});

void checkColumns(Report& report, const std::string& rule, std::span<const ColumnsRow> table)
{
    Trial tank(shipped("water-columns", {"world.rule=" + rule}), 1.0);
    std::vector<double> misses;
    for (const auto& [step, heights] : table) {
        tank.runUntil(step);
        for (std::size_t i = 0; i < heights.size(); ++i) {
            misses.push_back(std::abs(tank["column" + std::to_string(i) + ".height"] - heights[i]));
        }
    }
    report.atMost(rule + ": heights off the table", most(misses), 1e-4);
    report.near(rule + ": least total", least(tank.readings("world.total")), 710.0, 1e-9);
    report.near(rule + ": greatest total", most(tank.readings("world.total")), 710.0, 1e-9);
    report.atMost(rule + ": problems", tank.model().problems().size(), 0.0);
}

const Registration waterColumns({"water-columns", "The automaton's tables", [](Report& report) {
                                     checkColumns(report, "levelling", levellingRows);
                                     checkColumns(report, "literal", literalRows);
                                 }});

} // namespace
} // namespace enthalpia::validation
