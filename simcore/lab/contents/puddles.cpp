#include "simcore/lab/contents/puddles.h"

#include "simcore/lab/contents/liquid_cells.h"
#include "simcore/numerics/flood.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

/// How many cells' floors the liquid in this one could cover, with what is heaped on it.
double floorsOf(const LiquidCells& liquid, int wetCell, double cellFloor)
{
    const WetCell& cell = liquid.cells()[wetCell];
    const double heaped = cell.above < 0 ? 0.0 : liquid.cells()[cell.above].volume;
    return (cell.volume + cell.otherKinds + heaped) / (cellFloor * Puddles::depth);
}

/// The last cell of a level floor, to the left (`side` 0) or to the right (1).
int endOfFloor(const Barriers& barriers, int gridCell, std::size_t side)
{
    for (;;) {
        const int next = openNeighbours(barriers, gridCell)[side];
        if (next < 0 || openNeighbours(barriers, next)[3] >= 0) {
            return gridCell;
        }
        gridCell = next;
    }
}

} // namespace

bool Puddles::runs(const WetCell& cell)
{
    return cell.frozenMass == 0.0 &&
           thermo::liquidTransport(cell.matter, cell.temperature).viscosity <= WetCell::thickestCurrent;
}

/// Returns how much of `floors` is left.
double Puddles::pour(int gridCell, int wetCell, double floors)
{
    Cover& cover = m_covers[gridCell];
    if (cover.wetCell < 0) {
        cover.wetCell = wetCell;
        m_reached.push_back(gridCell);
    }
    const double taken = std::min(floors, 1.0 - cover.share);
    cover.share += taken;
    return floors - taken;
}

// Half of what a cell has to spare runs to the right and half to the left. At a wall it turns back.
void Puddles::spreadOver(const LiquidCells& liquid, int first, int last)
{
    double running = 0.0;
    int source = -1;
    for (const auto& [start, step, share] :
         {std::tuple(first, 1, 0.5), std::tuple(last, -1, 0.5), std::tuple(first, 1, 0.0)}) {
        for (int gridCell = start; gridCell >= first && gridCell <= last; gridCell += step) {
            const int wet = liquid.find(gridCell);
            if (wet < 0) {
                running = running > 0.0 ? pour(gridCell, source, running) : 0.0;
            } else if (m_covers[gridCell].share == 1.0 && runs(liquid.cells()[wet])) {
                running += share * (std::max(floorsOf(liquid, wet, m_cellFloor) - 1.0, 0.0));
                source = wet;
            }
        }
    }
}

void Puddles::spread(const LiquidCells& liquid, std::span<const int> shallow)
{
    for (const int gridCell : m_reached) {
        m_covers[gridCell] = {};
    }
    m_reached.clear();
    for (const int wet : shallow) {
        m_covers.resize(liquid.barriers().grid().count());
        const int gridCell = liquid.cells()[wet].gridCell;
        pour(gridCell, wet, floorsOf(liquid, wet, m_cellFloor));
    }
    int last = -1;
    for (const int wet : shallow) {
        if (const int gridCell = liquid.cells()[wet].gridCell; gridCell > last) {
            last = endOfFloor(liquid.barriers(), gridCell, 1);
            spreadOver(liquid, endOfFloor(liquid.barriers(), gridCell, 0), last);
        }
    }
    std::ranges::sort(m_reached);
}

void Puddles::joinHeatStep(const LiquidCells& liquid, HeatSystem& heat) const
{
    constexpr double tightness = 10.0;
    const auto isApart = [&](int left, int right) { return right != left + 1 || !liquid.barriers().openToRight(left); };
    for (auto first = m_reached.begin(); first != m_reached.end();) {
        const auto last = std::adjacent_find(first, m_reached.end(), isApart);
        const std::span puddle(first, last == m_reached.end() ? last : last + 1);
        first += std::ssize(puddle);
        if (std::ranges::all_of(puddle, [&](int gridCell) { return liquid.find(gridCell) >= 0; })) {
            continue;
        }
        for (std::size_t i = 1; i < puddle.size(); ++i) {
            const int a = m_covers[puddle[i - 1]].wetCell;
            const int b = m_covers[puddle[i]].wetCell;
            const WetCell& one = liquid.cells()[a];
            const WetCell& other = liquid.cells()[b];
            if (a != b && one.kind == other.kind && runs(one) && runs(other)) {
                heat.link(liquid.body(a), liquid.body(b),
                          tightness * std::max(one.heatCapacity, other.heatCapacity) / heat.seconds());
            }
        }
    }
}

} // namespace enthalpia::lab
