#include "simcore/lab/plumbing/depth.h"

#include "simcore/base/constants.h"
#include "simcore/numerics/flood.h"

namespace enthalpia::lab {
namespace {

/// The cells of one body of liquid in one row of the grid.
struct WetRow {
    double cells = 0.0;
    double volume = 0.0;
    double mass = 0.0;
};

/// From the bottom of the scene up to the top of the liquid that a cell belongs to.
std::vector<WetRow> rowsAround(const LiquidCells& liquid, int gridCell)
{
    const int columns = liquid.barriers().grid().columns;
    std::vector<WetRow> rows;
    std::vector<bool> seen(liquid.cells().size());
    flood(liquid.barriers(), gridCell, [&](int other) {
        const int wet = liquid.find(other);
        if (wet < 0 || seen[wet]) {
            return false;
        }
        seen[wet] = true;
        const auto row = static_cast<std::size_t>(other / columns);
        rows.resize(std::max(rows.size(), row + 1));
        rows[row].cells += 1.0;
        for (const int each : liquid.sharingWith(wet)) {
            rows[row].volume += liquid.cells()[each].volume;
            rows[row].mass += liquid.cells()[each].matter.totalMass();
        }
        return true;
    });
    return rows;
}

/// In rows. Particles crowd unevenly, so the level comes from the volume in the top rows, over the whole width.
double levelOf(const std::vector<WetRow>& rows, double cellVolume)
{
    // A row much narrower than the one below it is a splash or a jet.
    const std::size_t top = rows.size() - 1;
    double volume = rows[top].volume;
    std::size_t base = top;
    while (base > 0 && rows[base - 1].cells > 0.0 && (base == top || rows[base].cells < 0.5 * rows[base - 1].cells)) {
        volume += rows[--base].volume;
    }
    return static_cast<double>(base) + volume / cellVolume / rows[base].cells;
}

/// A mouth can suck its own cell empty while the liquid stands all around it.
int wetCellAt(const LiquidCells& liquid, int gridCell)
{
    const auto [left, right, above, below] = openNeighbours(liquid.barriers(), gridCell);
    for (const int near : {gridCell, above, left, right}) {
        if (liquid.find(near) >= 0) {
            return liquid.find(near);
        }
    }
    return -1;
}

} // namespace

Submersion submersionOf(const LiquidCells& liquid, Vec2 point, const Setting& setting)
{
    const int home = liquid.barriers().homeCell(point);
    const int wet = home < 0 ? -1 : wetCellAt(liquid, home);
    if (wet < 0) {
        return {};
    }
    const double cell = liquid.barriers().grid().cell;
    const std::vector<WetRow> rows = rowsAround(liquid, liquid.cells()[wet].gridCell);
    const double level = levelOf(rows, setting.cellVolume());
    const double height = point.y / cell;
    if (level <= height) {
        return {wet};
    }
    double weight = 0.0;
    double density = liquid.cells()[wet].density();
    for (auto row = static_cast<std::size_t>(std::max(height, 0.0)); static_cast<double>(row) < level; ++row) {
        const auto bottom = static_cast<double>(row);
        density = row < rows.size() && rows[row].volume > 0.0 ? rows[row].mass / rows[row].volume : density;
        weight += density * gravity * cell * (std::min(level, bottom + 1.0) - std::max(height, bottom));
    }
    return {wet, (level - height) * cell, weight};
}

} // namespace enthalpia::lab
