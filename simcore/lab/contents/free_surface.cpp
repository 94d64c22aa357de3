#include "simcore/lab/contents/free_surface.h"

#include "simcore/numerics/flood.h"
#include "simcore/numerics/grid_cuts.h"

#include <numeric>

namespace enthalpia::lab {
namespace {

/// How far a wall is from a point in a direction of length 1, if it is nearer than `most`.
std::optional<double> wallFrom(const Barriers& barriers, Vec2 point, Vec2 direction, double most)
{
    const Grid& grid = barriers.grid();
    const auto isFree = [&](double distance) {
        const Vec2 end = point + direction * distance;
        return end.x > 0.0 && end.y > 0.0 && end.x < grid.columns * grid.cell && barriers.sees(point, end);
    };
    if (isFree(most)) {
        return std::nullopt;
    }
    double reach = 0.5 * most;
    for (int parts = 4; parts <= 128; parts *= 2) {
        reach += (isFree(reach) ? most : -most) / parts;
    }
    return reach;
}

/// From a cell's centre to its face, or to the wall that closes that face, which may lie within the cell or beyond it.
double reachOf(const Barriers& barriers, int gridCell, int neighbour, Vec2 direction)
{
    const Grid& grid = barriers.grid();
    return neighbour >= 0 ? 0.5 * grid.cell
                          : wallFrom(barriers, grid.centre(gridCell), direction, grid.cell).value_or(grid.cell);
}

} // namespace

FreeSurface::FreeSurface(const LiquidCells& liquid, const Setting& setting)
    : m_liquid(&liquid), m_setting(&setting), m_puddles(barriers().grid().cell * setting.depth),
      m_covered(barriers().grid().count())
{
}

void FreeSurface::cover(const Region& outline)
{
    const Grid& grid = barriers().grid();
    for (int cell = 0; cell < grid.count(); ++cell) {
        m_covered[cell] = m_covered[cell] || outline.contains(grid.centre(cell));
    }
}

void FreeSurface::find()
{
    findTops();
    joinTops();
    m_slicks.clear();
    m_patches.clear();
    std::vector<int> pool;
    for (int leftmost = 0; leftmost < std::ssize(m_tops); ++leftmost) {
        if (m_tops[leftmost].left >= 0) {
            continue;
        }
        pool.clear();
        for (int top = leftmost; top >= 0; top = m_tops[top].right) {
            pool.push_back(top);
        }
        findLevels(pool);
        for (const int top : pool) {
            findReach(top);
        }
        spreadSlicks(pool);
    }
    for (const Top& top : m_tops) {
        if (!m_covered[top.gridCell]) {
            addPatches(top);
        }
    }
}

void FreeSurface::findTops()
{
    const int columns = barriers().grid().columns;
    std::vector<int> shallow;
    m_tops.clear();
    for (int i = 0; i < std::ssize(m_liquid->gridCells()); ++i) {
        const int gridCell = m_liquid->gridCells()[i];
        if (!barriers().openAbove(gridCell) || m_liquid->find(gridCell + columns) >= 0 ||
            m_liquid->find(gridCell) != i || m_liquid->overHole(gridCell + columns) >= 0) {
            continue;
        }
        const int below = openNeighbours(barriers(), gridCell)[3];
        const int under = m_liquid->find(below);
        if (below < 0) {
            shallow.push_back(i);
        } else if (under >= 0 && openNeighbours(barriers(), below)[3] < 0) {
            shallow.push_back(under);
        }
        m_tops.push_back({.wetCell = i, .gridCell = gridCell, .under = under, .rests = below < 0 || under >= 0});
    }
    std::ranges::sort(shallow);
    m_puddles.spread(*m_liquid, shallow);
    for (const int gridCell : m_puddles.reached()) {
        if (m_liquid->find(gridCell) < 0) {
            m_tops.push_back({.wetCell = m_puddles.in(gridCell).wetCell,
                              .gridCell = gridCell,
                              .rests = true,
                              .hasParticles = false});
        }
    }
}

// Which cell a particle counts for is chance, but the mean height of the top two cells' particles is not.
double FreeSurface::levelOf(const Top& top) const
{
    double volume = 0.0;
    double moment = 0.0;
    double thickness = 0.0;
    for (const int layer : {top.wetCell, top.under}) {
        if (layer < 0 || !top.hasParticles) {
            break;
        }
        const int gridCell = cellAt(layer).gridCell;
        const std::array<int, 4> open = openNeighbours(barriers(), gridCell);
        const double width =
            reachOf(barriers(), gridCell, open[0], {-1.0, 0.0}) + reachOf(barriers(), gridCell, open[1], {1.0, 0.0});
        for (const int each : m_liquid->sharingWith(layer)) {
            volume += cellAt(each).volume;
            moment += cellAt(each).volume * cellAt(each).centreHeight;
            thickness += cellAt(each).volume / (width * m_setting->depth);
        }
    }
    if (top.under < 0 || volume <= 0.0) {
        const double middle = barriers().grid().centre(top.gridCell).y;
        return middle - reachOf(barriers(), top.gridCell, -1, {0.0, -1.0}) + thickness;
    }
    return moment / volume + 0.5 * thickness;
}

void FreeSurface::claim(int gridCell, int top)
{
    if (gridCell >= 0 && m_topNear[gridCell] < 0) {
        m_topNear[gridCell] = top;
        m_claimed.push_back(gridCell);
    }
}

void FreeSurface::joinTops()
{
    for (const int gridCell : m_claimed) {
        m_topNear[gridCell] = -1;
    }
    m_claimed.clear();
    const auto cellsOf = [this](const Top& top) {
        const std::array<int, 4> open = openNeighbours(barriers(), top.gridCell);
        return top.rests ? std::array{top.gridCell, open[3], open[2]} : std::array{-1, -1, -1};
    };
    if (!m_tops.empty()) {
        m_topNear.resize(barriers().grid().count(), -1);
    }
    for (int i = 0; i < std::ssize(m_tops); ++i) {
        for (const int gridCell : cellsOf(m_tops[i])) {
            claim(gridCell, i);
        }
    }
    for (int i = 0; i < std::ssize(m_tops); ++i) {
        for (const int gridCell : cellsOf(m_tops[i])) {
            const int right = gridCell >= 0 && barriers().openToRight(gridCell) ? topNear(gridCell + 1) : -1;
            if (right >= 0 && m_tops[i].right < 0 && m_tops[right].left < 0) {
                m_tops[i].right = right;
                m_tops[right].left = i;
            }
        }
    }
}

// A puddle has one level, since its few particles lie anywhere. Deeper liquid may have waves.
void FreeSurface::findLevels(std::span<const int> pool)
{
    constexpr int neighboursEitherSide = 4;
    if (!m_tops[pool.front()].rests) {
        return;
    }
    for (const int top : pool) {
        m_tops[top].ownLevel = levelOf(m_tops[top]);
    }
    const auto meanOf = [this](auto first, auto end) {
        const auto ownLevelOf = [this](int top) { return m_tops[top].ownLevel; };
        return std::transform_reduce(first, end, 0.0, std::plus{}, ownLevelOf) / static_cast<double>(end - first);
    };
    const auto isDeep = [this](int index) {
        const Top& top = m_tops[index];
        return m_puddles.in(top.under < 0 ? top.gridCell : cellAt(top.under).gridCell).wetCell < 0;
    };
    for (auto first = pool.begin(); first != pool.end();) {
        const auto end = std::find_if(first, pool.end(), isDeep);
        const bool isPuddle = std::any_of(first, end, [this](int top) { return !m_tops[top].hasParticles; });
        const double ofPuddle = isPuddle ? meanOf(first, end) : 0.0;
        for (const auto next = end == first ? end + 1 : end; first != next; ++first) {
            const auto from = first - std::min<std::ptrdiff_t>(neighboursEitherSide, first - pool.begin());
            const auto to = first + std::min<std::ptrdiff_t>(neighboursEitherSide + 1, pool.end() - first);
            m_tops[*first].level = isPuddle ? ofPuddle : meanOf(from, to);
        }
    }
}

// On a bank, the last of a pool is too thin to have particles.
void FreeSurface::findReach(int index)
{
    Top& top = m_tops[index];
    const Grid& grid = barriers().grid();
    const Vec2 centre = grid.centre(top.gridCell);
    const std::array<int, 4> open = openNeighbours(barriers(), top.gridCell);
    const std::array<int, 4> overhead = open[2] < 0 ? open : openNeighbours(barriers(), open[2]);
    for (const auto& [next, beside, side] : {std::tuple(top.left, open[0], -1.0), {top.right, open[1], 1.0}}) {
        const Vec2 onSurface{centre.x, top.level};
        const bool endsOnFloor = top.under < 0 && beside >= 0;
        const bool atBank =
            top.rests && next < 0 && !endsOnFloor && m_liquid->find(beside) < 0 && barriers().sees(centre, onSurface);
        const auto bank = atBank ? wallFrom(barriers(), onSurface, {side, 0.0}, 2.0 * grid.cell) : std::nullopt;
        top.reach[side > 0.0 ? 1 : 0] = bank ? *bank : reachOf(barriers(), top.gridCell, beside, {side, 0.0});
        if (bank) {
            claim(beside, index);
            claim(overhead[side > 0.0 ? 1 : 0], index);
        }
    }
}

// What floats on a pool runs out over it as a puddle does over a floor: half to the right and half to the left.
void FreeSurface::spreadSlicks(std::span<int> pool)
{
    const auto uppermostOf = [this](int top) { return m_liquid->lightestWith(m_tops[top].wetCell); };
    const auto kindOfTop = [&](int top) { return cellAt(uppermostOf(top)).kind; };
    if (std::ranges::adjacent_find(pool, std::not_equal_to{}, kindOfTop) == pool.end()) {
        return;
    }
    const Kind floating =
        kindOfTop(std::ranges::min(pool, {}, [&](int top) { return cellAt(uppermostOf(top)).density(); }));
    double spare = 0.0; // m²
    int source = -1;
    for (const double share : {0.5, 0.5, 0.0}) {
        for (const int index : pool) {
            Top& top = m_tops[index];
            const int uppermost = uppermostOf(index);
            const double area = areaOf(top);
            if (cellAt(uppermost).kind == floating && Puddles::runs(cellAt(uppermost))) {
                const int lower = cellAt(uppermost).below;
                const double volume = cellAt(uppermost).volume + (lower < 0 ? 0.0 : cellAt(lower).volume);
                spare += (top.hasParticles ? share : 0.0) * std::max(volume / Puddles::depth - area, 0.0);
                source = index;
            } else if (spare > 0.0 && cellAt(uppermost).kind != floating &&
                       top.ownLevel < m_tops[source].ownLevel + barriers().grid().cell) {
                if (top.slick < 0) {
                    top.slick = static_cast<int>(m_slicks.size());
                    m_slicks.push_back({uppermost, uppermostOf(source)});
                }
                const double taken = std::min(spare, area - m_slicks[top.slick].area);
                m_slicks[top.slick].area += taken;
                spare -= taken;
            }
        }
        std::ranges::reverse(pool);
    }
}

void FreeSurface::addPatches(const Top& top)
{
    const Grid& grid = barriers().grid();
    const double fill = m_liquid->fillOf(top.gridCell);
    const Vec2 centre = grid.centre(top.gridCell);
    const Vec2 onSurface{centre.x, top.level + 0.01 * grid.cell};
    // Air cells that are smaller than a drop's cell give way to all of it.
    const double overDrop = (m_setting->airCell < grid.cell ? 0.51 : fill - 0.49) * grid.cell;
    const Vec2 middle = top.rests && barriers().sees(centre, onSurface) ? onSurface : centre + Vec2{0.0, overDrop};
    // Each air cell gets what lies under it, and not a chance number of the liquid's cells.
    const Segment across{middle - Vec2{top.reach[0], 0.0}, middle + Vec2{top.reach[1], 0.0}};
    const std::vector<double> cuts = gridCutsOf(across, m_setting->airCell);
    const bool atBank = top.left < 0 || top.right < 0;
    for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
        const Vec2 point = across.at(0.5 * (cuts[cut - 1] + cuts[cut]));
        addPatches(top, !atBank || barriers().sees(middle, point) ? point : middle, cuts[cut] - cuts[cut - 1]);
    }
}

void FreeSurface::addPatches(const Top& top, Vec2 point, double share)
{
    const double fill = top.hasParticles ? m_liquid->coverBy(top.wetCell) : 0.0;
    double area = share * areaOf(top);
    if (top.slick >= 0) {
        const Slick& slick = m_slicks[top.slick];
        m_patches.push_back({slick.over, share * slick.area, point});
        area = std::max(area - share * slick.area, 0.0);
    }
    const int uppermost = m_liquid->lightestWith(top.wetCell);
    if (top.under < 0) {
        m_patches.push_back({uppermost, (top.rests ? m_puddles.in(top.gridCell).share : fill) * area, point});
        return;
    }
    m_patches.push_back({uppermost, fill * area, point});
    if (const int below = m_liquid->lightestWith(top.under); fill < 1.0) {
        m_patches.push_back(
            {cellAt(below).kind == cellAt(uppermost).kind ? below : uppermost, (1.0 - fill) * area, point});
    }
}

std::optional<Puddles::Cover> FreeSurface::submerged(int gridCell, double middle, double height) const
{
    int near = topNear(gridCell);
    // A thick pipe may dip into a pool from some cells away.
    const double furthest = 0.5 * (height / barriers().grid().cell - 1.01);
    for (int cell = gridCell, away = 0; near < 0 && cell >= 0 && away <= furthest; ++away) {
        cell = openNeighbours(barriers(), cell)[m_liquid->find(gridCell) < 0 ? 3 : 2];
        near = topNear(cell);
    }
    if (near < 0) {
        return std::nullopt;
    }
    const Top& top = m_tops[near];
    const double share = std::clamp(0.5 + (top.level - middle) / height, 0.0, 1.0);
    if (share == 0.0) {
        return Puddles::Cover{};
    }
    if (const int own = m_liquid->find(gridCell); own >= 0 && gridCell != top.gridCell) {
        return Puddles::Cover{own, share};
    }
    // A trace in the top cell would take the heat of much more liquid than it is.
    return Puddles::Cover{top.under >= 0 && m_liquid->fillOf(top.gridCell) < 0.25 ? top.under : top.wetCell, share};
}

} // namespace enthalpia::lab
