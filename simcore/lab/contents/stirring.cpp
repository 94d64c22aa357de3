#include "simcore/lab/contents/stirring.h"

#include "simcore/numerics/flood.h"
#include "simcore/thermo/phases.h"

#include <numeric>

namespace enthalpia::lab {
namespace {

using ByKind = std::array<Portion, kindCount>;

/// Shares out the energy so that all kinds have one temperature.
void levelTemperatures(ByKind& kinds, double pressure)
{
    Portion all;
    for (const Portion& portion : kinds) {
        all.add(portion);
    }
    const double temperature = thermo::liquidState(all.matter, pressure, all.temperature).temperature;

    // A kind that is melting has no enthalpy that its temperature would tell, so it takes what the others leave.
    Portion& last = *std::ranges::max_element(kinds, {}, [&](const Portion& portion) {
        return std::pair(thermo::freezingPoint(portion.matter) == temperature, portion.matter.totalMass());
    });
    last.matter.energy = all.matter.energy;
    for (Portion& portion : kinds) {
        if (&portion != &last && portion.volume > 0.0) {
            portion.matter.energy = thermo::liquidAt(portion.matter, temperature, pressure).matter.energy;
            last.matter.energy -= portion.matter.energy;
        }
    }
}

/// The kilograms of ice for each of the cells, when they are to hold `total`.
std::vector<double> placeIce(const LiquidCells& liquid, const std::vector<int>& wetCells, double total)
{
    std::vector<double> ice;
    std::vector<std::pair<double, std::size_t>> order;
    for (const int index : wetCells) {
        const WetCell& cell = liquid.cells()[index];
        // Of cells that are alike, the highest freezes first and melts last.
        order.emplace_back(liquid.icinessAround(index) + 1e-9 * cell.gridCell, ice.size());
        ice.push_back(std::min(cell.frozenMass, cell.matter.totalMass()));
    }
    double missing = total - std::accumulate(ice.begin(), ice.end(), 0.0);
    std::ranges::sort(order);
    if (missing > 0.0) {
        std::ranges::reverse(order);
    }
    for (const auto& [iciness, i] : order) {
        const double change = std::clamp(missing, -ice[i], liquid.cells()[wetCells[i]].matter.totalMass() - ice[i]);
        ice[i] += change;
        missing -= change;
    }
    return ice;
}

void shareOut(LiquidCells& liquid, const std::vector<int>& wetCells, const Portion& whole, double head)
{
    const IceAndLiquid phases(whole, liquid.cells()[wetCells.front()].gasPressure);
    const std::vector<double> ice = phases.ice.volume > 0.0 && phases.liquid.volume > 0.0
                                        ? placeIce(liquid, wetCells, phases.ice.frozenMass)
                                        : std::vector<double>();
    for (std::size_t i = 0; i < wetCells.size(); ++i) {
        WetCell& cell = liquid.cells()[wetCells[i]];
        const double mass = cell.matter.totalMass();
        cell.become(ice.empty() ? phases.take(mass, mass) : phases.take(ice[i], mass - ice[i]), 1.0);
        cell.head = head;
        cell.findState();
    }
}

} // namespace

std::vector<int> wetCellsWithin(const LiquidCells& liquid, Vec2 centre, double reach)
{
    const Barriers& barriers = liquid.barriers();
    const int home = barriers.homeCell(centre);
    std::vector<bool> seen(barriers.grid().count());
    std::vector<int> found;
    flood(barriers, home, [&](int cell) {
        if (cell < 0 || seen[cell] || (cell != home && length(barriers.grid().centre(cell) - centre) > reach)) {
            return false;
        }
        seen[cell] = true;
        if (const int wet = liquid.find(cell); wet >= 0) {
            std::ranges::copy(liquid.sharingWith(wet), std::back_inserter(found));
        }
        return true;
    });
    return found;
}

std::vector<int> wetCellsJoinedTo(const LiquidCells& liquid, const std::vector<int>& wetCells)
{
    std::vector<bool> seen(liquid.cells().size());
    std::vector<int> found;
    for (const int start : wetCells) {
        flood(liquid.barriers(), liquid.cells()[start].gridCell, [&](int cell) {
            const int wet = liquid.find(cell);
            if (wet < 0 || seen[wet]) {
                return false;
            }
            seen[wet] = true;
            std::ranges::copy(liquid.sharingWith(wet), std::back_inserter(found));
            return true;
        });
    }
    return found;
}

void stirTogether(LiquidCells& liquid, const std::vector<int>& wetCells)
{
    ByKind kinds;
    std::array<std::vector<int>, kindCount> cellsOf;
    std::array<double, kindCount> heads{};
    for (const int index : wetCells) {
        if (const WetCell& cell = liquid.cells()[index]; cell.volume > 0.0) {
            // All of it comes to the top in turn, so it boils as it would there.
            heads[cell.kind] = cellsOf[cell.kind].empty() ? cell.head : std::min(heads[cell.kind], cell.head);
            kinds[cell.kind].add(cell);
            cellsOf[cell.kind].push_back(index);
        }
    }
    if (std::ranges::count_if(cellsOf, [](const std::vector<int>& cells) { return !cells.empty(); }) > 1) {
        levelTemperatures(kinds, liquid.cells()[wetCells.front()].gasPressure);
    }
    for (Kind kind = 0; kind < kindCount; ++kind) {
        if (!cellsOf[kind].empty()) {
            shareOut(liquid, cellsOf[kind], kinds[kind], heads[kind]);
        }
    }
}

void swirl(FreeLiquid& liquid, const Barriers& barriers, Vec2 centre, double reach, double speed)
{
    constexpr double grip = 0.12; // The share of the missing velocity that a step makes up.
    for (const std::size_t i : liquid.near(centre, reach)) {
        const Vec2 arm = (liquid.position(i) - centre) * (1.0 / reach);
        if (dot(arm, arm) < 1.0 && barriers.sees(centre, liquid.position(i))) {
            // Fastest at half the reach, and still at the centre and the edge.
            const Vec2 wanted = Vec2{-arm.y, arm.x} * (4.0 * speed * (1.0 - length(arm)));
            liquid.push(i, (wanted - liquid.velocity(i)) * (grip * (1.0 - dot(arm, arm))));
        }
    }
}

} // namespace enthalpia::lab
