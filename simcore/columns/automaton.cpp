#include "simcore/columns/automaton.h"

#include <algorithm>

namespace enthalpia::columns {
namespace {

void driveFlows(Automaton& water, std::size_t i, const Rules& rules)
{
    const std::vector<double>& heights = water.heights;
    const auto flowTo = [&](std::size_t neighbour, double momentum) {
        return std::min(rules.gravity * (heights[i] - heights[neighbour]) + momentum, heights[i]) / 4.0;
    };
    const double left = i > 0 ? flowTo(i - 1, water.leftward[i] - water.rightward[i - 1]) : 0.0;
    const double right = i + 1 < heights.size() ? flowTo(i + 1, water.rightward[i] - water.leftward[i + 1]) : 0.0;
    if (left > 0.0) {
        water.currents[i] -= left;
        water.leftward[i] -= rules.damping * left;
        water.rightward[i - 1] += rules.damping * left;
    }
    if (right > 0.0) {
        water.currents[i + 1] += right;
        water.rightward[i] -= rules.damping * right;
        if (!rules.literal || i > 0) {
            water.leftward[rules.literal ? i - 1 : i + 1] += rules.damping * right;
        }
    }
}

void limitOutflow(Automaton& water, std::size_t i)
{
    double& left = water.currents[i];
    double& right = water.currents[i + 1];
    const double available = water.heights[i] + std::max(left, 0.0) + std::max(-right, 0.0);
    if (const double outflow = std::max(-left, 0.0) + std::max(right, 0.0); outflow > std::max(available, 0.0)) {
        const double share = std::max(available, 0.0) / outflow;
        left *= left < 0.0 ? share : 1.0;
        right *= right > 0.0 ? share : 1.0;
    }
}

} // namespace

Automaton::Automaton(std::vector<double> startingHeights)
    : heights(std::move(startingHeights)), leftward(heights.size()), rightward(heights.size()),
      currents(heights.size() + 1)
{
}

void Automaton::step(const Rules& rules)
{
    const std::size_t last = heights.size() - 1;
    // The levelling rule keeps the momenta in this ratio to the currents. An edit or the floor may have upset it.
    for (std::size_t i = 1; !rules.literal && i <= last; ++i) {
        leftward[i] = rules.damping * currents[i];
        rightward[i - 1] = -leftward[i];
    }

    // Momenta change in place, so the order matters: the inner columns, and then the two at the walls.
    for (std::size_t i = 1; i < last; ++i) {
        driveFlows(*this, i, rules);
    }
    driveFlows(*this, 0, rules);
    driveFlows(*this, last, rules);

    // What one column withholds may be missing in the next, in either direction.
    for (std::size_t i = 0; rules.hasFloor && i <= 2 * last; ++i) {
        limitOutflow(*this, i <= last ? i : 2 * last - i);
    }
    for (std::size_t i = 0; i <= last; ++i) {
        const double height = heights[i] + (currents[i] - currents[i + 1]);
        heights[i] = rules.hasFloor && heights[i] >= 0.0 ? std::max(height, 0.0) : height;
    }
}

void Automaton::set(std::size_t column, double height)
{
    heights[column] = height;
    leftward[column] = rightward[column] = currents[column] = currents[column + 1] = 0.0;
}

} // namespace enthalpia::columns
