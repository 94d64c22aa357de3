#include "simcore/numerics/barriers.h"

#include <limits>
#include <numeric>
#include <utility>

namespace enthalpia {

namespace {

// Drawings are full of coincidences: walls through cell centres, corners on the line between two. Moving every wall
// a hair in a direction that nobody draws settles all those ties at once, and alike. In cells.
constexpr Vec2 tieBreak{-0.7548776662e-4, -1.0e-4};

// Walls are longer by this much at each end, so that rounding opens no gap at a joint. In cells.
constexpr double overlap = 1e-5;

constexpr int deflections = 5;
constexpr double never = std::numeric_limits<double>::infinity();

} // namespace

double Barriers::Wall::crossing(Vec2 a, Vec2 b) const
{
    const double sideA = side(a);
    const double sideB = side(b);
    if ((sideA < 0.0) == (sideB < 0.0)) {
        return never;
    }
    const double fraction = sideA / (sideA - sideB);
    const double along = dot(Segment{a, b}.at(fraction) - from, tangent);
    if (along < 0.0 || along > length) {
        return never;
    }
    return fraction;
}

Barriers::Barriers(Grid grid, std::vector<Segment> segments)
    : m_grid(grid), m_perCell(1.0 / grid.cell), m_segments(std::move(segments)), m_open(grid.count())
{
    for (const Segment& segment : m_segments) {
        const double extent = length(segment.to - segment.from);
        if (extent > 0.0) {
            const Vec2 tangent = (segment.to - segment.from) * (1.0 / extent);
            m_walls.push_back({segment.from + (tieBreak - tangent * overlap) * grid.cell, tangent,
                               extent + 2.0 * overlap * grid.cell});
        }
    }
    listWallsByCell();
    findOpenFaces();
}

void Barriers::listWallsByCell()
{
    const double margin = skin * m_grid.cell;
    const double reach = 0.5 * m_grid.cell + margin;
    std::vector<std::pair<int, int>> cellsAndWalls;
    for (int index = 0; std::cmp_less(index, m_walls.size()); ++index) {
        const Wall& wall = m_walls[index];
        const Vec2 end = wall.from + wall.tangent * wall.length;
        const auto [left, right] = std::minmax(wall.from.x, end.x);
        const auto [bottom, top] = std::minmax(wall.from.y, end.y);
        const double reachAcross = reach * (std::abs(wall.tangent.x) + std::abs(wall.tangent.y));
        for (int row = rowAt(bottom - margin); row <= rowAt(top + margin); ++row) {
            for (int column = columnAt(left - margin); column <= columnAt(right + margin); ++column) {
                if (std::abs(wall.side(Vec2{column + 0.5, row + 0.5} * m_grid.cell)) <= reachAcross) {
                    cellsAndWalls.emplace_back(m_grid.index(column, row), index);
                }
            }
        }
    }
    std::ranges::sort(cellsAndWalls);
    m_firstListed.assign(m_grid.count() + 1, 0);
    for (const auto& [cell, wall] : cellsAndWalls) {
        ++m_firstListed[cell + 1];
        m_listed.push_back(wall);
        m_open[cell] |= 4U;
    }
    std::partial_sum(m_firstListed.begin(), m_firstListed.end(), m_firstListed.begin());
}

/// Visits, some more than once, every wall that comes within a skin of the box with corners `a` and `b`,
/// for as long as `visit` returns true.
template <typename Visit>
void Barriers::forWallsNear(Vec2 a, Vec2 b, Visit visit) const
{
    const int left = columnAt(std::min(a.x, b.x));
    const int right = columnAt(std::max(a.x, b.x));
    const int top = rowAt(std::max(a.y, b.y));
    int previous = -1;
    for (int row = rowAt(std::min(a.y, b.y)); row <= top; ++row) {
        const int end = m_firstListed[m_grid.index(right, row) + 1];
        for (int entry = m_firstListed[m_grid.index(left, row)]; entry < end; ++entry) {
            if (std::exchange(previous, m_listed[entry]) != m_listed[entry] && !visit(m_walls[m_listed[entry]])) {
                return;
            }
        }
    }
}

void Barriers::findOpenFaces()
{
    const auto connected = [this](int cell, int neighbour) {
        return !(touchesWall(cell) || touchesWall(neighbour)) || sees(m_grid.centre(cell), m_grid.centre(neighbour));
    };
    for (int row = 0; row < m_grid.rows; ++row) {
        for (int column = 0; column < m_grid.columns; ++column) {
            const int cell = m_grid.index(column, row);
            if (column + 1 < m_grid.columns && connected(cell, cell + 1)) {
                m_open[cell] |= 1U;
            }
            if (row + 1 < m_grid.rows && connected(cell, cell + m_grid.columns)) {
                m_open[cell] |= 2U;
            }
        }
    }
}

bool Barriers::sees(Vec2 from, Vec2 to) const
{
    bool clear = true;
    forWallsNear(from, to, [&](const Wall& wall) {
        clear = wall.crossing(from, to) == never;
        return clear;
    });
    return clear;
}

void Barriers::wallsWithin(Vec2 point, double reach, std::vector<Vec2>& found) const
{
    found.clear();
    const auto consider = [&](Vec2 nearest) {
        if (dot(nearest - point, nearest - point) < reach * reach && std::ranges::find(found, nearest) == found.end()) {
            found.push_back(nearest);
        }
    };
    forWallsNear(point - Vec2{reach, reach}, point + Vec2{reach, reach}, [&](const Wall& wall) {
        consider(wall.nearestTo(point));
        return true;
    });
    consider({0.0, point.y});
    consider({point.x, 0.0});
    consider({m_grid.columns * m_grid.cell, point.y});
    consider({point.x, m_grid.rows * m_grid.cell});
}

int Barriers::nearestVisibleCell(Vec2 point, int own) const
{
    const int ownColumn = columnAt(point.x);
    const int ownRow = rowAt(point.y);
    const auto centre = [this](int column, int row) { return Vec2{column + 0.5, row + 0.5} * m_grid.cell; };
    if (sees(point, centre(ownColumn, ownRow))) {
        return own;
    }
    int nearest = -1;
    double least = never;
    for (int row = std::max(ownRow - 1, 0); row <= std::min(ownRow + 1, m_grid.rows - 1); ++row) {
        for (int column = std::max(ownColumn - 1, 0); column <= std::min(ownColumn + 1, m_grid.columns - 1); ++column) {
            const Vec2 offset = centre(column, row) - point;
            if (dot(offset, offset) < least && sees(point, centre(column, row))) {
                least = dot(offset, offset);
                nearest = m_grid.index(column, row);
            }
        }
    }
    return nearest;
}

Vec2 Barriers::withinBorder(Vec2 point) const
{
    return {std::clamp(point.x, skin * m_grid.cell, (m_grid.columns - skin) * m_grid.cell),
            std::clamp(point.y, skin * m_grid.cell, (m_grid.rows - skin) * m_grid.cell)};
}

/// Puts `to` a skin away from the first wall in the way, or else from one that it has come within `clearance` of.
Vec2 Barriers::deflect(Vec2 from, Vec2 to, double clearance) const
{
    const double margin = skin * m_grid.cell;
    const Wall* first = nullptr;
    const Wall* nearest = nullptr;
    double earliest = never;
    double leastSquared = clearance * clearance;
    forWallsNear(from, to, [&](const Wall& wall) {
        if (const double fraction = wall.crossing(from, to); fraction < earliest) {
            earliest = fraction;
            first = &wall;
        }
        if (const Vec2 offset = to - wall.nearestTo(to); dot(offset, offset) < leastSquared) {
            leastSquared = dot(offset, offset);
            nearest = &wall;
        }
        return true;
    });
    const Wall* wall = first ? first : nearest;
    if (!wall) {
        return to;
    }
    const double wantedSide = wall->side(first ? from : to) < 0.0 ? -margin : margin;
    return to + wall->normal() * (wantedSide - wall->side(to));
}

Barriers::Move Barriers::sweep(Vec2 from, Vec2 to) const
{
    Vec2 end = to;
    for (int attempt = 0; attempt < deflections; ++attempt) {
        end = withinBorder(end);
        // Asking for less after the first attempt ends the to and fro between the two walls of a corner.
        const Vec2 deflected = deflect(from, end, (attempt == 0 ? 1.0 : 0.5) * skin * m_grid.cell);
        if (deflected == end) {
            return {end, end != to};
        }
        end = deflected;
    }
    return {from, true};
}

} // namespace enthalpia
