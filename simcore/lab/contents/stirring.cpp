#include "simcore/lab/contents/stirring.h"

#include "simcore/numerics/flood.h"

#include <set>

namespace enthalpia::lab {

std::vector<int> wetCellsWithin(const LiquidCells& liquid, Vec2 centre, double reach)
{
    const Barriers& barriers = liquid.barriers();
    const int home = barriers.homeCell(centre);
    std::set<int> seen;
    std::vector<int> found;
    flood(barriers, home, [&](int cell) {
        const bool within = cell >= 0 && (cell == home || length(barriers.grid().centre(cell) - centre) <= reach);
        if (!within || !seen.insert(cell).second) {
            return false;
        }
        if (liquid.find(cell) >= 0) {
            found.push_back(liquid.find(cell));
        }
        return true;
    });
    return found;
}

void stirTogether(LiquidCells& liquid, const std::vector<int>& wetCells)
{
    Portion mixture;
    for (const int index : wetCells) {
        mixture.add(liquid.cells()[index]);
    }
    for (const int index : wetCells) {
        WetCell& cell = liquid.cells()[index];
        cell.become(mixture, mixture.volume > 0.0 ? cell.volume / mixture.volume : 0.0);
    }
}

void swirl(FreeLiquid& liquid, const Barriers& barriers, Vec2 centre, double reach, double speed)
{
    constexpr double grip = 0.12; // The share of the missing velocity that a step makes up.
    for (std::size_t i = 0; i < liquid.count(); ++i) {
        const Vec2 arm = (liquid.position(i) - centre) * (1.0 / reach);
        if (dot(arm, arm) < 1.0 && barriers.sees(centre, liquid.position(i))) {
            // Fastest at half the reach, and still at the centre and the edge.
            const Vec2 wanted = Vec2{-arm.y, arm.x} * (4.0 * speed * (1.0 - length(arm)));
            liquid.push(i, (wanted - liquid.velocity(i)) * (grip * (1.0 - dot(arm, arm))));
        }
    }
}

} // namespace enthalpia::lab
