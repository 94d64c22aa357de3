#pragma once

#include "simcore/numerics/grid.h"

#include <cstdint>
#include <vector>

namespace enthalpia {

/// Walls without thickness, at any angle, as one grid sees them. The grid's own border is closed too.
/// A cell centre that lies exactly on a wall belongs to one side of it, the same in every question.
class Barriers {
public:
    Barriers(Grid grid, std::vector<Segment> segments);

    const Grid& grid() const { return m_grid; }
    const std::vector<Segment>& segments() const { return m_segments; }

    /// Whether nothing separates a cell's centre from that of its neighbour. False at the border.
    bool openToRight(int cell) const { return (m_open[cell] & 1U) != 0; }
    bool openAbove(int cell) const { return (m_open[cell] & 2U) != 0; }

    /// Whether the straight line between two points crosses no wall.
    bool sees(Vec2 from, Vec2 to) const;

    /// The cell with the nearest centre that `point` sees, among its own and the eight around; -1 if there is none.
    int homeCell(Vec2 point) const;

    struct Move {
        Vec2 end;
        bool touched = false;
    };

    /// Moves a point as far as it gets, sliding along walls and the border, and never through them.
    Move sweep(Vec2 from, Vec2 to) const;

private:
    Grid m_grid;
    std::vector<Segment> m_segments;
    std::vector<std::uint8_t> m_open;
};

} // namespace enthalpia
