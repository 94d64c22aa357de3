#include "simcore/gas/walls.h"

#include <numeric>

namespace enthalpia::gas {
namespace {

constexpr double overhangInSkins = 100.0;
constexpr int cellsAcross = 48;

/// When `gap + speed·t + pull·t²/2` falls through zero, in the form that loses no digits. It may be in the past.
double timeToClose(double gap, double speed, double pull)
{
    const double square = speed * speed - 2.0 * pull * gap;
    if (square < 0.0 || (speed >= 0.0 && pull >= 0.0)) {
        return never;
    }
    const double root = std::sqrt(square);
    return speed < 0.0 ? 2.0 * gap / (root - speed) : (speed + root) / -pull;
}

/// One side of a strip, whose middle runs through `centre`.
struct Face {
    Vec2 centre;
    Vec2 normal;
    double standOff;
    double halfLength;
    double give; ///< Whatever is up to this far behind it still counts as in front.

    double timeOfImpact(const Molecule& molecule, double gravity, double before) const
    {
        const double gap = dot(molecule.position - centre, normal) - standOff;
        const double span =
            timeToClose(gap > -give ? std::max(gap, 0.0) : gap, dot(molecule.velocity, normal), -gravity * normal.y);
        const double time = molecule.since + span;
        const bool hits = span >= 0.0 && time < before &&
                          std::abs(cross(normal, molecule.at(time, gravity).position - centre)) <= halfLength;
        return hits ? time : never;
    }
};

} // namespace

Wall::Wall(Segment segment, double skin)
    : along((segment.to - segment.from) * (1.0 / length(segment.to - segment.from))),
      extent(length(segment.to - segment.from) + 2.0 * overhangInSkins * skin), leftSkin(skin), rightSkin(skin)
{
    from = segment.from - along * (overhangInSkins * skin);
}

void Wall::meet(const Molecule& molecule, double gravity, double radius, int index, Hit& first) const
{
    const double half = 0.5 * extent;
    const Vec2 centre = from + along * half;
    const auto tryFace = [&](const Face& face, bool onEnd) {
        if (const double time = face.timeOfImpact(molecule, gravity, first.time); time < first.time) {
            first = {time, index, onEnd};
        }
    };
    const auto trySide = [&](bool left) {
        const double skin = left ? leftSkin : rightSkin;
        tryFace({centre, leftOf(along) * (left ? 1.0 : -1.0), skin, half, skin}, false);
    };
    const bool onLeft = distanceTo(molecule.position) > 0.0;
    trySide(onLeft);
    if (gravity != 0.0) {
        // A parabola can pass the end of a wall and come down on its other side.
        trySide(!onLeft);
    }
    if (radius > 0.0) {
        for (const double sign : {1.0, -1.0}) {
            tryFace({centre, leftOf(along) * sign, radius, half + radius, leftSkin}, false);
            tryFace({centre, along * sign, half + radius, radius, leftSkin}, true);
        }
    }
}

Walls::Walls(std::vector<Wall> walls, Vec2 worldSize)
    : m_walls(std::move(walls)), m_grid(Grid::covering(worldSize, std::max(worldSize.x, worldSize.y) / cellsAcross)),
      m_starts(m_grid.count() + 1), m_filedBelowLeft(m_grid.columns + 1), m_cellsPerMetre(1.0 / m_grid.cell)
{
    std::vector<std::pair<int, int>> filed;
    for (int index = 0; index < std::ssize(m_walls); ++index) {
        const Segment line = m_walls[index].line();
        const Box box = Box::around(line.from, line.to).grown(0.01 * m_grid.cell);
        for (int row = m_grid.rowAt(box.low.y); row <= m_grid.rowAt(box.high.y); ++row) {
            for (int column = m_grid.columnAt(box.low.x); column <= m_grid.columnAt(box.high.x); ++column) {
                if (const int cell = m_grid.index(column, row);
                    line.distanceTo(m_grid.centre(cell)) < 0.75 * m_grid.cell) {
                    filed.emplace_back(cell, index);
                }
            }
        }
    }
    std::ranges::sort(filed);
    for (const auto& [cell, index] : filed) {
        ++m_starts[cell + 1];
        m_filed.push_back(index);
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (int row = 0; row < m_grid.rows; ++row) {
        for (int column = 0; column <= m_grid.columns; ++column) {
            const int below = m_filedBelowLeft[row * (m_grid.columns + 1) + column];
            m_filedBelowLeft.push_back(below + m_starts[m_grid.index(column, row)] - m_starts[m_grid.index(0, row)]);
        }
    }
}

void Walls::meetWithin(const Box& box, const Molecule& molecule, double gravity, Hit& first) const
{
    const int left = m_grid.columnAt(box.low.x);
    const int right = m_grid.columnAt(box.high.x);
    const int top = m_grid.rowAt(box.high.y);
    for (int row = m_grid.rowAt(box.low.y); row <= top; ++row) {
        for (int i = m_starts[m_grid.index(left, row)]; i < m_starts[m_grid.index(right, row) + 1]; ++i) {
            m_walls[m_filed[i]].meet(molecule, gravity, 0.0, m_filed[i], first);
        }
    }
}

Hit Walls::firstHit(const Molecule& molecule, double gravity, double until) const
{
    Hit first;
    meetWithin(molecule.pathUntil(until, gravity), molecule, gravity, first);
    return first;
}

Hit Walls::nextHit(const Molecule& molecule, double gravity) const
{
    constexpr std::size_t fewWalls = 24;
    if (m_walls.size() <= fewWalls) {
        return nextHitOfParticle(molecule, gravity, 0.0);
    }
    const double stride = 3.0 * m_grid.cell;
    const Box world = Box{{}, Vec2{m_grid.cell * m_grid.columns, m_grid.cell * m_grid.rows}}.grown(m_grid.cell);
    Hit first;
    for (Molecule reached = molecule; reached.since < first.time && world.contains(reached.position);) {
        const double until = reached.since + stride / (length(reached.velocity) + std::sqrt(gravity * stride));
        if (until == never) {
            break;
        }
        meetWithin(reached.pathUntil(until, gravity), molecule, gravity, first);
        reached = molecule.at(until, gravity);
    }
    return first;
}

Hit Walls::nextHitOfParticle(const Molecule& particle, double gravity, double radius) const
{
    Hit first;
    for (int index = 0; index < std::ssize(m_walls); ++index) {
        m_walls[index].meet(particle, gravity, radius, index, first);
    }
    return first;
}

} // namespace enthalpia::gas
