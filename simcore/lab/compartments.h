#pragma once

#include "simcore/numerics/barriers.h"

#include <vector>

namespace enthalpia::lab {

enum class Side { Left, Right, Top };

/// Whether a cell lies at that edge of the scene with no wall in between. The bottom edge is the bench.
bool opensToRoom(const Barriers& barriers, int cell, Side side);

/// The parts into which walls divide a scene: the open room, the insides of solid bodies, and enclosed spaces,
/// which are numbered from 0.
class Compartments {
public:
    static constexpr int room = -1;
    static constexpr int solid = -2; ///< Also a gap too narrow for the grid.

    /// `solidPoints` lie inside closed outlines that are solid.
    Compartments(const Barriers& barriers, const std::vector<Vec2>& solidPoints);

    int ofCell(int cell) const { return cell < 0 ? solid : m_labels[cell]; }
    int at(Vec2 point) const { return ofCell(m_barriers->homeCell(point)); }

    int spaceCount() const { return static_cast<int>(m_cells.size()); }
    const std::vector<int>& cellsOf(int space) const { return m_cells[space]; }

    /// m² of a space up to its walls, wherever they lie in the cells.
    double areaOf(int space) const { return m_areas[space]; }

private:
    void measureSpaces();

    const Barriers* m_barriers;
    std::vector<int> m_labels;
    std::vector<std::vector<int>> m_cells;
    std::vector<double> m_areas;
};

} // namespace enthalpia::lab
