#pragma once

#include "simcore/numerics/barriers.h"
#include "simcore/numerics/strips.h"

#include <array>
#include <cstdint>
#include <vector>

namespace enthalpia::lab {

/// The three lattices of a staggered grid. A cell owns its left and its lower face.
enum class Nodes { LeftFaces, LowerFaces, Centres };

/// What the walls mean to a staggered grid and to particles on it, worked out once.
/// Positions are in cells, on a layout with a ring of empty cells around the grid of the barriers.
class WallMap {
public:
    /// For a quarter of a cell. The low bits say which of the four nodes of each lattice around it a particle may use,
    /// row by row from the lower left. The high bits are the number of a free box, or 0 next to a wall.
    using Stencil = std::int32_t;
    static constexpr int boxShift = 12;
    static constexpr Stencil allNodes = (1 << boxShift) - 1;
    static constexpr int firstBit(Nodes nodes) { return 4 * static_cast<int>(nodes); }

    /// Left, right, bottom and top of a rectangle without walls, in metres. Moves within it need no sweep.
    using Box = std::array<float, 4>;

    /// Where a particle counts as being: behind a wall from its cell's centre, it is drawn into a cell on its side.
    struct Place {
        float x = 0.0F;
        float y = 0.0F;
        Stencil stencil = 0;
    };

    explicit WallMap(const Barriers& barriers);

    const Barriers& barriers() const { return m_barriers; }
    StripLayout layout() const { return m_layout; }

    /// From a cell of the barriers' grid.
    int inLayout(int cell) const
    {
        const int columns = m_barriers.grid().columns;
        return m_layout.index(cell % columns + 1, cell / columns + 1);
    }

    /// 1 on the faces that liquid can pass, else 0.
    const Field& open(Nodes faces) const { return m_open[static_cast<int>(faces)]; }

    /// For each open face, 1 over the width in cells of the opening that it is a part of.
    const Field& narrowness(Nodes faces) const { return m_narrowness[static_cast<int>(faces)]; }

    /// 1 over the sum of sizes that a cell's centre gathers from particles when all around it is liquid.
    const Field& inverseCapacity() const { return m_inverseCapacity; }

    /// By 4 · cell, plus 1 for the right half, plus 2 for the upper half.
    const std::vector<Stencil>& stencils() const { return m_stencils; }
    const std::vector<Box>& boxes() const { return m_boxes; }

    Place placeNearWall(Vec2 point) const;

    struct Share {
        int cell = 0;
        float share = 0.0F;
    };

    /// How a particle is shared out among the centres around it.
    std::array<Share, 4> centresAround(Place place) const;

    /// Of a cell of the layout, in metres.
    Vec2 centreOf(int cell) const
    {
        const int row = cell / m_layout.stride;
        return Vec2{cell - row * m_layout.stride - 0.5, row - 0.5} * m_barriers.grid().cell;
    }

    /// From a cell to its four neighbours.
    std::array<int, 4> steps() const { return {-1, 1, m_layout.stride, -m_layout.stride}; }

    /// Whether liquid can pass from a cell to the one `step` further in the layout, which is one of its four
    /// neighbours.
    bool connects(int cell, int step) const
    {
        return open(step == 1 || step == -1 ? Nodes::LeftFaces : Nodes::LowerFaces)[std::max(cell, cell + step)] > 0.0F;
    }

private:
    int quarterAt(int halfColumn, int halfRow) const;
    bool hasOpenFace(int cell) const;
    int distantHome(Vec2 point) const;
    void findUsableNodes();
    Stencil usableNodes(int cell, int right, int up, const std::array<Field, 2>& usableFaces) const;
    void findFreeBoxes();
    void measureCapacity();
    void addToCapacity(Place place, float size, Field& capacity) const;

    const Barriers& m_barriers;
    StripLayout m_layout;
    std::array<Field, 2> m_open;
    std::array<Field, 2> m_narrowness;
    Field m_inverseCapacity;
    std::vector<Stencil> m_stencils;
    std::vector<Box> m_boxes;
};

} // namespace enthalpia::lab
