#include "simcore/lab/compartments.h"

#include "simcore/numerics/flood.h"

namespace enthalpia::lab {

bool opensToRoom(const Barriers& barriers, int cell, Side side)
{
    const Grid& grid = barriers.grid();
    const Vec2 centre = grid.centre(cell);
    const double reach = 0.51 * grid.cell;
    switch (side) {
    case Side::Left:
        return cell % grid.columns == 0 && barriers.sees(centre, centre - Vec2{reach, 0.0});
    case Side::Right:
        return cell % grid.columns == grid.columns - 1 && barriers.sees(centre, centre + Vec2{reach, 0.0});
    case Side::Top:
        return cell / grid.columns == grid.rows - 1 && barriers.sees(centre, centre + Vec2{0.0, reach});
    }
    return false;
}

Compartments::Compartments(const Barriers& barriers, const std::vector<Vec2>& solidPoints) : m_barriers(&barriers)
{
    constexpr int unknown = -3;
    const int count = barriers.grid().count();
    m_labels.assign(count, unknown);
    const auto spread = [&](int start, int label) {
        return flood(barriers, start, [&](int cell) {
            const bool fresh = m_labels[cell] == unknown;
            m_labels[cell] = fresh ? label : m_labels[cell];
            return fresh;
        });
    };

    for (const Vec2 point : solidPoints) {
        if (const int cell = barriers.homeCell(point); cell >= 0) {
            spread(cell, solid);
        }
    }
    for (int cell = 0; cell < count; ++cell) {
        if (m_labels[cell] == unknown &&
            (opensToRoom(barriers, cell, Side::Left) || opensToRoom(barriers, cell, Side::Right) ||
             opensToRoom(barriers, cell, Side::Top))) {
            spread(cell, room);
        }
    }
    for (int cell = 0; cell < count; ++cell) {
        if (m_labels[cell] == unknown) {
            m_cells.push_back(spread(cell, spaceCount()));
        }
    }
    measureSpaces();
}

void Compartments::measureSpaces()
{
    // A Fibonacci lattice: no two of its points share a row or a column.
    constexpr int samples = 21;
    constexpr int stride = 13;
    const Grid& grid = m_barriers->grid();
    const auto bordersOnSpace = [&](int cell) {
        const int column = cell % grid.columns;
        return ofCell(cell) >= 0 || (column > 0 && ofCell(cell - 1) >= 0) ||
               (column + 1 < grid.columns && ofCell(cell + 1) >= 0) || ofCell(cell - grid.columns) >= 0 ||
               (cell + grid.columns < grid.count() && ofCell(cell + grid.columns) >= 0);
    };
    m_areas.assign(m_cells.size(), 0.0);
    for (int cell = 0; cell < grid.count() && !m_cells.empty(); ++cell) {
        const int count = m_barriers->touchesWall(cell) && bordersOnSpace(cell) ? samples : 1;
        for (int i = 0; i < count; ++i) {
            const Vec2 offset = Vec2{i + 0.5, i * stride % count + 0.5} * (1.0 / count) - Vec2{0.5, 0.5};
            if (const int space = count == 1 ? ofCell(cell) : at(grid.centre(cell) + offset * grid.cell); space >= 0) {
                m_areas[space] += grid.cell * grid.cell / count;
            }
        }
    }
    // A sliver around a cell's centre may lie between all the points.
    std::ranges::replace(m_areas, 0.0, 0.5 * grid.cell * grid.cell / samples);
}

} // namespace enthalpia::lab
