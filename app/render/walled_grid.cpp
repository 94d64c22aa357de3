#include "app/render/walled_grid.h"

namespace enthalpia::app {

bool WalledGrid::hasWalls(const std::vector<Segment>& walls) const
{
    const auto same = [](const Segment& a, const Segment& b) { return a.from == b.from && a.to == b.to; };
    return std::ranges::equal(segments(), walls, same);
}

WalledGrid::Cells WalledGrid::cellsAround(int column, int row) const
{
    const int left = std::max(column, 0);
    const int right = std::min(column + 1, grid().columns - 1);
    const int bottom = std::max(row, 0) * grid().columns;
    const int top = std::min(row + 1, grid().rows - 1) * grid().columns;
    return {bottom + left, bottom + right, top + left, top + right};
}

bool WalledGrid::nearWall(const Cells& cells) const
{
    return std::ranges::any_of(cells, [this](int cell) { return touchesWall(cell); });
}

unsigned WalledGrid::sight(Vec2 point, const Cells& cells) const
{
    unsigned seen = 0;
    for (std::size_t corner = 0; corner < cells.size(); ++corner) {
        seen |= sees(point, grid().centre(cells[corner])) ? 1U << corner : 0U;
    }
    return seen;
}

void WalledGrid::keepSeen(Weights& weights, unsigned sight)
{
    float sum = 0.0F;
    for (std::size_t corner = 0; corner < weights.size(); ++corner) {
        weights[corner] = (sight >> corner & 1U) != 0 ? weights[corner] + 1e-4F : 0.0F;
        sum += weights[corner];
    }
    for (float& weight : weights) {
        weight = sum > 0.0F ? weight / sum : 0.0F;
    }
}

WalledGrid::Stencil WalledGrid::stencilAt(Vec2 point) const
{
    const double perCell = 1.0 / grid().cell;
    const double x = std::clamp(point.x * perCell, 0.0, 1.0 * grid().columns) + 0.5;
    const double y = std::clamp(point.y * perCell, 0.0, 1.0 * grid().rows) + 0.5;
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const auto u = static_cast<float>(x - column);
    const auto v = static_cast<float>(y - row);
    Stencil stencil{cellsAround(column - 1, row - 1), bilinear(u, v)};
    if (nearWall(stencil.cells)) {
        keepSeen(stencil.weights, sight(point, stencil.cells));
    }
    return stencil;
}

} // namespace enthalpia::app
