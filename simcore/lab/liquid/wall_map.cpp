#include "simcore/lab/liquid/wall_map.h"

#include "simcore/lab/liquid/free_boxes.h"

#include <iterator>
#include <limits>

namespace enthalpia::lab {

namespace {

/// How far inside its home a particle from another cell is placed. On a blocked face it could never leave the wall.
constexpr double inset = 0.1;

/// In cells. It covers the tip of a V of ten degrees.
constexpr int farthestHome = 8;

/// Points along each side of a quarter cell that a wall runs through, to measure its volume.
constexpr int samples = 8;

constexpr int mostBoxes = std::numeric_limits<WallMap::Stencil>::max() >> WallMap::boxShift;

std::array<Field, 2> openFacesOf(const Barriers& barriers, StripLayout layout, float atBorder)
{
    const Grid& grid = barriers.grid();
    std::array<Field, 2> open{Field(layout), Field(layout)};
    for (int row = 0; row < grid.rows; ++row) {
        open[0][layout.index(1, row + 1)] = atBorder;
        for (int column = 0; column < grid.columns; ++column) {
            const int cell = grid.index(column, row);
            open[0][layout.index(column + 2, row + 1)] =
                column + 1 == grid.columns ? atBorder : static_cast<float>(barriers.openToRight(cell));
            open[1][layout.index(column + 1, row + 2)] =
                row + 1 == grid.rows ? atBorder : static_cast<float>(barriers.openAbove(cell));
            open[1][layout.index(column + 1, 1)] = atBorder;
        }
    }
    return open;
}

Field narrownessOf(const Field& open, StripLayout layout, int across)
{
    Field narrowness(layout);
    for (int first = 0; first < layout.count(); ++first) {
        int width = 0;
        while (open[first - across] == 0.0F && open[first + width * across] > 0.0F) {
            ++width;
        }
        for (int face = 0; face < width; ++face) {
            narrowness[first + face * across] = 1.0F / static_cast<float>(width);
        }
    }
    return narrowness;
}

bool isSlanted(const Segment& segment)
{
    const Vec2 along = segment.to - segment.from;
    return std::min(std::abs(along.x), std::abs(along.y)) > 1e-3 * length(along);
}

} // namespace

WallMap::WallMap(const Barriers& barriers)
    : m_barriers(barriers), m_layout(StripLayout::covering(barriers.grid().columns + 2, barriers.grid().rows + 2)),
      m_open(openFacesOf(barriers, m_layout, 0.0F)),
      m_narrowness{narrownessOf(m_open[0], m_layout, m_layout.stride), narrownessOf(m_open[1], m_layout, 1)},
      m_inverseCapacity(m_layout), m_stencils(4 * m_layout.count())
{
    findUsableNodes();
    findFreeBoxes();
    measureCapacity();
}

int WallMap::quarterAt(int halfColumn, int halfRow) const
{
    return 4 * m_layout.index(halfColumn / 2, halfRow / 2) + halfColumn % 2 + 2 * (halfRow % 2);
}

bool WallMap::hasOpenFace(int cell) const
{
    return connects(cell, 1) || connects(cell, -1) || connects(cell, m_layout.stride) ||
           connects(cell, -m_layout.stride);
}

void WallMap::findUsableNodes()
{
    // On a level or upright wall the velocity through a blocked face is truly zero. On the stairs that stand for a
    // slanted one it is not, and counting it as zero would brake liquid on a slope.
    const Grid& grid = m_barriers.grid();
    std::vector<Segment> slanted;
    std::ranges::copy_if(m_barriers.segments(), std::back_inserter(slanted), isSlanted);
    const std::array<Field, 2> usableFaces = openFacesOf(Barriers(grid, slanted), m_layout, 1.0F);
    for (int halfRow = 2; halfRow < 2 * grid.rows + 2; ++halfRow) {
        for (int halfColumn = 2; halfColumn < 2 * grid.columns + 2; ++halfColumn) {
            m_stencils[quarterAt(halfColumn, halfRow)] =
                usableNodes(m_layout.index(halfColumn / 2, halfRow / 2), halfColumn % 2, halfRow % 2, usableFaces);
        }
    }
}

/// `right` and `up` are 1 for a quarter in that half of the cell, else 0.
WallMap::Stencil WallMap::usableNodes(int cell, int right, int up, const std::array<Field, 2>& usableFaces) const
{
    const int sideways = 2 * right - 1;
    const int vertically = (2 * up - 1) * m_layout.stride;
    const bool reachesSideways = connects(cell, sideways);
    const bool reachesVertically = connects(cell, vertically);
    const int ownColumn = 1 - right;
    const int ownRow = 1 - up;

    Stencil stencil = 0;
    const auto allow = [&stencil](Nodes nodes, int column, int row, bool usable) {
        stencil |= static_cast<int>(usable) << (firstBit(nodes) + column + 2 * row);
    };
    for (const int side : {0, 1}) {
        const int leftFace = cell + side;
        allow(Nodes::LeftFaces, side, ownRow, usableFaces[0][leftFace] > 0.0F);
        allow(Nodes::LeftFaces, side, up, reachesVertically && usableFaces[0][leftFace + vertically] > 0.0F);
        const int lowerFace = cell + side * m_layout.stride;
        allow(Nodes::LowerFaces, ownColumn, side, usableFaces[1][lowerFace] > 0.0F);
        allow(Nodes::LowerFaces, right, side, reachesSideways && usableFaces[1][lowerFace + sideways] > 0.0F);
    }
    allow(Nodes::Centres, ownColumn, ownRow, true);
    allow(Nodes::Centres, right, ownRow, reachesSideways);
    allow(Nodes::Centres, ownColumn, up, reachesVertically);
    allow(Nodes::Centres, right, up,
          (reachesSideways && connects(cell + sideways, vertically)) ||
              (reachesVertically && connects(cell + vertically, sideways)));
    return stencil;
}

void WallMap::findFreeBoxes()
{
    const Grid& grid = m_barriers.grid();
    const Grid quarters{2 * grid.columns, 2 * grid.rows, 0.5 * grid.cell};
    const FreeBoxes free(Barriers(quarters, m_barriers.segments()));
    const auto metres = [&quarters](int halves) { return static_cast<float>(halves * quarters.cell); };
    for (const FreeBoxes::Box& box : free.boxes) {
        m_boxes.push_back({metres(box.left), metres(box.right), metres(box.bottom), metres(box.top)});
    }
    for (int row = 0; row < quarters.rows; ++row) {
        for (int column = 0; column < quarters.columns; ++column) {
            const int box = free.boxOfCell[quarters.index(column, row)];
            const int quarter = quarterAt(column + 2, row + 2);
            if (box <= mostBoxes && hasOpenFace(quarter / 4)) {
                m_stencils[quarter] |= box << boxShift;
            }
        }
    }
}

/// The nearest cell in sight that takes part in the flow. Without one, the tip of a V would swallow any volume.
int WallMap::distantHome(Vec2 point) const
{
    const Grid& grid = m_barriers.grid();
    const int ownColumn = grid.columnAt(point.x);
    const int ownRow = grid.rowAt(point.y);
    for (int ring = 1; ring <= farthestHome; ++ring) {
        for (int row = std::max(ownRow - ring, 0); row <= std::min(ownRow + ring, grid.rows - 1); ++row) {
            const int step = std::abs(row - ownRow) == ring ? 1 : 2 * ring;
            for (int column = ownColumn - ring; column <= ownColumn + ring; column += step) {
                if (column >= 0 && column < grid.columns && hasOpenFace(m_layout.index(column + 1, row + 1)) &&
                    m_barriers.sees(point, Vec2{column + 0.5, row + 0.5} * grid.cell)) {
                    return grid.index(column, row);
                }
            }
        }
    }
    return -1;
}

WallMap::Place WallMap::placeNearWall(Vec2 point) const
{
    const Grid& grid = m_barriers.grid();
    int home = m_barriers.homeCell(point);
    if (home < 0 || !hasOpenFace(inLayout(home))) {
        home = distantHome(point);
    }
    if (home < 0) {
        return {static_cast<float>(grid.columnAt(point.x) + 1), static_cast<float>(grid.rowAt(point.y) + 1), 0};
    }
    const auto within = [&grid](double metres, int first) {
        return static_cast<float>(std::clamp(metres / grid.cell, first + inset, first + 1.0 - inset) + 1.0);
    };
    const float x = within(point.x, home % grid.columns);
    const float y = within(point.y, home / grid.columns);
    return {x, y, m_stencils[quarterAt(static_cast<int>(2.0F * x), static_cast<int>(2.0F * y))] & allNodes};
}

std::array<WallMap::Share, 4> WallMap::centresAround(Place place) const
{
    const auto column = static_cast<int>(place.x - 0.5F);
    const auto row = static_cast<int>(place.y - 0.5F);
    const float right = place.x - 0.5F - static_cast<float>(column);
    const float up = place.y - 0.5F - static_cast<float>(row);
    std::array weights{(1.0F - right) * (1.0F - up), right * (1.0F - up), (1.0F - right) * up, right * up};
    float sum = 0.0F;
    for (int node = 0; node < 4; ++node) {
        weights[node] *= static_cast<float>((place.stencil >> (firstBit(Nodes::Centres) + node)) & 1);
        sum += weights[node];
    }
    std::array<Share, 4> shares;
    for (int node = 0; node < 4 && sum > 0.0F; ++node) {
        shares[node] = {m_layout.index(column + node % 2, row + node / 2), weights[node] / sum};
    }
    return shares;
}

void WallMap::addToCapacity(Place place, float size, Field& capacity) const
{
    for (const auto& [cell, share] : centresAround(place)) {
        capacity[cell] += size * share;
    }
}

/// Fills the whole grid with imaginary particles, and gathers them as the real ones will be.
void WallMap::measureCapacity()
{
    const Grid& grid = m_barriers.grid();
    Field capacity(m_layout);
    for (int halfRow = 2; halfRow < 2 * grid.rows + 2; ++halfRow) {
        for (int halfColumn = 2; halfColumn < 2 * grid.columns + 2; ++halfColumn) {
            const Stencil stencil = m_stencils[quarterAt(halfColumn, halfRow)];
            if (stencil > allNodes) {
                addToCapacity({0.5F * halfColumn + 0.25F, 0.5F * halfRow + 0.25F, stencil}, 1.0F, capacity);
                continue;
            }
            for (int sample = 0; sample < samples * samples; ++sample) {
                const std::div_t at = std::div(sample, samples);
                const Vec2 inQuarter = Vec2{at.rem + 0.5, at.quot + 0.5} * (1.0 / samples);
                const Vec2 point = (Vec2{halfColumn - 2.0, halfRow - 2.0} + inQuarter) * (0.5 * grid.cell);
                addToCapacity(placeNearWall(point), 1.0F / (samples * samples), capacity);
            }
        }
    }
    for (int cell = 0; cell < m_layout.count(); ++cell) {
        m_inverseCapacity[cell] = capacity[cell] > 0.0F ? 1.0F / capacity[cell] : 0.0F;
    }
}

} // namespace enthalpia::lab
