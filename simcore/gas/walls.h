#pragma once

#include "simcore/gas/motion.h"
#include "simcore/numerics/grid.h"

#include <vector>

namespace enthalpia::gas {

struct Hit {
    double time = never;
    int wall = -1;
    bool onEnd = false; ///< Only large particles can hit the end of a wall.
};

/// A straight line that nothing passes.
struct Wall {
    /// It reaches past both ends of `segment`, so that joints are tight.
    Wall(Segment segment, double skin);

    Segment line() const { return {from, from + along * extent}; }
    double distanceTo(Vec2 point) const { return cross(along, point - from); } ///< Positive on the left.

    /// Lowers `first` if the molecule gets here sooner. A `radius` keeps a large particle that far away.
    void meet(const Molecule& molecule, double gravity, double radius, int index, Hit& first) const;

    Vec2 from;
    Vec2 along; ///< Of length 1.
    double extent;

    // Of two walls in one place, the one with the thicker skin is hit.
    double leftSkin;
    double rightSkin;
};

/// The fixed walls, filed by place.
class Walls {
public:
    Walls() = default;
    Walls(std::vector<Wall> walls, Vec2 worldSize);

    const std::vector<Wall>& all() const { return m_walls; }

    /// False only if no wall comes near the box.
    bool mayReach(const Box& box) const
    {
        const auto index = [this](double distance, int count) {
            return static_cast<int>(std::min(std::max(distance * m_cellsPerMetre, 0.0), count - 1.0));
        };
        const int left = index(box.low.x, m_grid.columns);
        const int right = index(box.high.x, m_grid.columns) + 1;
        const int* low = &m_filedBelowLeft[index(box.low.y, m_grid.rows) * (m_grid.columns + 1)];
        const int* high = &m_filedBelowLeft[(index(box.high.y, m_grid.rows) + 1) * (m_grid.columns + 1)];
        return high[right] - high[left] != low[right] - low[left];
    }

    /// The first hit, if there is one before `until`; else a later one or none.
    Hit firstHit(const Molecule& molecule, double gravity, double until) const;

    /// The first hit, however far away.
    Hit nextHit(const Molecule& molecule, double gravity) const;

    Hit nextHitOfParticle(const Molecule& particle, double gravity, double radius) const;

private:
    void meetWithin(const Box& box, const Molecule& molecule, double gravity, Hit& first) const;

    std::vector<Wall> m_walls;
    Grid m_grid;
    std::vector<int> m_starts; ///< Of each cell's walls in `m_filed`.
    std::vector<int> m_filed;
    std::vector<int> m_filedBelowLeft; ///< For each corner of a cell, the entries below and to the left of it.
    double m_cellsPerMetre = 0.0;
};

} // namespace enthalpia::gas
