#pragma once

#include "simcore/numerics/grid.h"

#include <cstdint>
#include <vector>

namespace enthalpia {

/// Walls without thickness, at any angle, as one grid sees them. The grid's own border is closed too.
/// A point that lies exactly on a wall belongs to one side of it, the same in every question: above a floor, and to
/// the right of an upright wall.
class Barriers {
public:
    /// How far sweep() keeps points from walls and the border, in cells.
    static constexpr double skin = 0.05;

    Barriers(Grid grid, std::vector<Segment> segments);

    const Grid& grid() const { return m_grid; }
    const std::vector<Segment>& segments() const { return m_segments; }

    /// Whether nothing separates a cell's centre from that of its neighbour. False at the border.
    bool openToRight(int cell) const { return (m_open[cell] & 1U) != 0; }
    bool openAbove(int cell) const { return (m_open[cell] & 2U) != 0; }

    /// Whether a wall passes through the cell or within a skin of it.
    bool touchesWall(int cell) const { return (m_open[cell] & 4U) != 0; }

    /// Whether the straight line between two points crosses no wall.
    bool sees(Vec2 from, Vec2 to) const;

    /// The cell with the nearest centre that `point` sees, among its own and the eight around; -1 if there is none.
    int homeCell(Vec2 point) const
    {
        const int own = cellAt(point);
        return touchesWall(own) ? nearestVisibleCell(point, own) : own;
    }

    struct Move {
        Vec2 end;
        bool touched = false;
    };

    /// Moves a point as far as it gets, sliding along walls and the border, and never through them.
    /// The end keeps enough distance to be rounded to floats.
    Move sweep(Vec2 from, Vec2 to) const;

    /// Sets `found` to the nearest point of each wall and each side of the border that is within `reach` of `point`.
    void wallsWithin(Vec2 point, double reach, std::vector<Vec2>& found) const;

private:
    struct Wall {
        Vec2 from;
        Vec2 tangent;
        double length = 0.0;

        double side(Vec2 point) const { return cross(tangent, point - from); }
        Vec2 normal() const { return {-tangent.y, tangent.x}; }
        Vec2 nearestTo(Vec2 point) const
        {
            return from + tangent * std::clamp(dot(point - from, tangent), 0.0, length);
        }

        /// The fraction of the way from `a` to `b` at which the wall stands; infinite if it is not in the way.
        double crossing(Vec2 a, Vec2 b) const;
    };

    int columnAt(double x) const { return static_cast<int>(std::clamp(x * m_perCell, 0.0, m_grid.columns - 1.0)); }
    int rowAt(double y) const { return static_cast<int>(std::clamp(y * m_perCell, 0.0, m_grid.rows - 1.0)); }
    int cellAt(Vec2 point) const { return m_grid.index(columnAt(point.x), rowAt(point.y)); }

    void listWallsByCell();
    void findOpenFaces();
    int nearestVisibleCell(Vec2 point, int own) const;
    Vec2 withinBorder(Vec2 point) const;
    Vec2 deflect(Vec2 from, Vec2 to, double clearance) const;

    template <typename Visit>
    void forWallsNear(Vec2 a, Vec2 b, Visit visit) const;

    Grid m_grid;
    double m_perCell;
    std::vector<Segment> m_segments;
    std::vector<Wall> m_walls;
    std::vector<int> m_firstListed; ///< Per cell, and one more: where its walls start in m_listed.
    std::vector<int> m_listed;
    std::vector<std::uint8_t> m_open;
};

} // namespace enthalpia
