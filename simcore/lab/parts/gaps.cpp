#include "simcore/lab/parts/gaps.h"

#include "simcore/lab/parts/wall.h"
#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

struct WallPiece {
    const Wall* wall = nullptr;
    Segment segment;
    double start = 0.0; ///< m along its wall
};

struct Gap {
    const Wall* wall = nullptr;
    Segment bridge;
    bool betweenEnds = false; ///< Two ends that were surely meant to meet, unlike the rims of two beakers in a row.

    double width() const { return length(bridge.to - bridge.from); }
};

/// Lists each piece of wall in the coarse cells from which a wall's end could reach it.
class WallIndex {
public:
    WallIndex(const World& world, const std::vector<const Wall*>& walls)
        : m_slack(2.0 * world.setting.particleSize),
          m_grid(Grid::covering(world.setting.size, std::max(world.setting.size.x, world.setting.size.y) / 64.0)),
          m_pieces(m_grid.count())
    {
        for (const Wall* wall : walls) {
            double start = 0.0;
            for (const Segment& segment : wall->path().segments()) {
                add({wall, segment, start});
                start += length(segment.to - segment.from);
            }
        }
    }

    /// From the end at `distance` along the wall to the nearest wall within reach; nothing if it touches one.
    std::optional<Gap> gapAt(const Wall& wall, double distance) const
    {
        const Vec2 end = wall.path().pointAt(distance);
        const Vec2 outwards = wall.path().directionAt(distance) * (distance > 0.0 ? 1.0 : -1.0);
        std::optional<Gap> nearest;
        for (const WallPiece& piece : m_pieces[m_grid.cellAt(end)]) {
            const double reach = reachOf(*piece.wall);
            const Segment bridge{end, piece.segment.at(piece.segment.closestTo(end))};
            const double along = piece.start + length(bridge.to - piece.segment.from);
            const double width = length(bridge.to - end);
            if (width > reach || (piece.wall == &wall && std::abs(along - distance) < 3.0 * reach)) {
                continue;
            }
            if (width < 1e-6 || crosses({end - outwards * (3.0 * reach), end}, piece.segment)) {
                return std::nullopt;
            }
            if (!nearest || width < nearest->width()) {
                const Path& other = piece.wall->path();
                const bool atEnd = std::min(along, other.length() - along) < reach && !other.isClosed();
                const Vec2 otherOutwards = other.directionAt(along) * (2.0 * along > other.length() ? 1.0 : -1.0);
                nearest = Gap{&wall, bridge, atEnd && dot(outwards, otherOutwards) < 0.7};
            }
        }
        return nearest;
    }

private:
    /// A thick wall hides a gap in its paint.
    double reachOf(const Wall& wall) const { return std::max(m_slack, wall.thickness()); }

    static bool crosses(const Segment& a, const Segment& b)
    {
        const auto parts = [](const Segment& line, const Segment& other) {
            return cross(line.to - line.from, other.from - line.from) *
                   cross(line.to - line.from, other.to - line.from);
        };
        return parts(a, b) <= 0.0 && parts(b, a) < 0.0;
    }

    void add(const WallPiece& piece)
    {
        const double reach = reachOf(*piece.wall);
        const auto [left, right] = std::minmax(piece.segment.from.x, piece.segment.to.x);
        const auto [bottom, top] = std::minmax(piece.segment.from.y, piece.segment.to.y);
        for (int row = m_grid.rowAt(bottom - reach); row <= m_grid.rowAt(top + reach); ++row) {
            for (int column = m_grid.columnAt(left - reach); column <= m_grid.columnAt(right + reach); ++column) {
                m_pieces[m_grid.index(column, row)].push_back(piece);
            }
        }
    }

    double m_slack;
    Grid m_grid;
    std::vector<std::vector<WallPiece>> m_pieces;
};

std::vector<Gap> nearMisses(const World& world)
{
    std::vector<const Wall*> walls;
    for (const auto& part : world.parts) {
        if (const auto* wall = dynamic_cast<const Wall*>(part.get()); wall && !wall->isOpen()) {
            walls.push_back(wall);
        }
    }
    const WallIndex index(world, walls);
    std::vector<Gap> gaps;
    for (const Wall* wall : walls) {
        for (const double distance : {0.0, wall->path().length()}) {
            if (const auto gap = wall->path().isClosed() ? std::nullopt : index.gapAt(*wall, distance)) {
                gaps.push_back(*gap);
            }
        }
    }
    return gaps;
}

} // namespace

std::vector<Problem> findGaps(const World& world)
{
    const std::vector<Gap> gaps = nearMisses(world);
    if (gaps.empty()) {
        return {};
    }
    std::vector<Segment> mended = world.plan.barriers;
    std::ranges::transform(gaps, std::back_inserter(mended), &Gap::bridge);
    const Barriers barriers(world.barriers.grid(), std::move(mended));
    const Compartments closed(barriers, world.plan.solidPoints);

    constexpr std::size_t mostReported = 20;
    const double cell = barriers.grid().cell;
    std::vector<Problem> problems;
    for (const Gap& gap : gaps) {
        const Vec2 middle = gap.bridge.at(0.5);
        const Vec2 way = (gap.bridge.to - gap.bridge.from) * (0.1 * cell / gap.width());
        const Vec2 left = middle + Vec2{-way.y, way.x};
        const Vec2 right = middle - Vec2{-way.y, way.x};
        const bool wouldEnclose = closed.at(left) != closed.at(right) &&
                                  std::min(closed.at(left), closed.at(right)) != Compartments::solid &&
                                  world.compartments.at(left) == world.compartments.at(right);
        const bool passesLiquid = gap.betweenEnds && gap.width() > 2.0 * Barriers::skin * cell;
        const bool known = std::ranges::any_of(
            problems, [&](const Problem& other) { return length(other.place.value_or(middle) - middle) < cell; });
        if ((wouldEnclose || passesLiquid) && !known && problems.size() < mostReported) {
            problems.push_back({{SIM_TEXT("Lab", "There is a gap of %1 mm between the walls at (%2; %3)."),
                                 {std::round(1e4 * gap.width()) / 10.0, middle.x, middle.y}},
                                gap.wall->item().id,
                                {},
                                Problem::Severity::Doubt,
                                middle});
        }
    }
    return problems;
}

} // namespace enthalpia::lab
