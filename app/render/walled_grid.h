#pragma once

#include "simcore/numerics/barriers.h"

#include <array>

namespace enthalpia::app {

/// Interpolates between the centres of a grid's cells, but never across a wall.
class WalledGrid : public Barriers {
public:
    using Barriers::Barriers;

    using Cells = std::array<int, 4>; ///< Bottom left, bottom right, top left, top right.
    using Weights = std::array<float, 4>;

    struct Stencil {
        Cells cells{};
        Weights weights{};

        float sample(const std::vector<float>& values) const
        {
            return weights[0] * values[cells[0]] + weights[1] * values[cells[1]] + weights[2] * values[cells[2]] +
                   weights[3] * values[cells[3]];
        }
    };

    bool hasWalls(const std::vector<Segment>& walls) const;

    /// The four centres around a point, with bilinear weights. Beyond the outermost centres they repeat.
    Stencil stencilAt(Vec2 point) const;

    /// The cells around the top right corner of a cell, whose column and row may be -1.
    Cells cellsAround(int column, int row) const;
    bool nearWall(const Cells& cells) const;

    /// The cells to the left, to the right, below and above. The cell itself stands in for one that it cannot reach.
    Cells neighbours(int cell) const
    {
        const int columns = grid().columns;
        return {cell >= 1 && openToRight(cell - 1) ? cell - 1 : cell, openToRight(cell) ? cell + 1 : cell,
                cell >= columns && openAbove(cell - columns) ? cell - columns : cell,
                openAbove(cell) ? cell + columns : cell};
    }

    /// A bit for each of the cells whose centre `point` sees.
    unsigned sight(Vec2 point, const Cells& cells) const;

    static Weights bilinear(float u, float v) { return {(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v}; }

    /// Gives the weights of unseen cells to the others.
    static void keepSeen(Weights& weights, unsigned sight);
};

} // namespace enthalpia::app
