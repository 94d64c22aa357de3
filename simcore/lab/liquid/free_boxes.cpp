#include "simcore/lab/liquid/free_boxes.h"

#include <array>
#include <utility>

namespace enthalpia::lab {

namespace {

using Box = FreeBoxes::Box;

constexpr int growthLimit = 64;
constexpr int sharedWithin = 16;

/// Counts the cells along walls in any box at once, from a table of running sums.
class WallCounter {
public:
    explicit WallCounter(const Barriers& barriers)
        : m_stride(barriers.grid().columns + 1), m_sums(static_cast<std::size_t>(m_stride) * (barriers.grid().rows + 1))
    {
        const Grid& grid = barriers.grid();
        for (int row = 0; row < grid.rows; ++row) {
            int inRow = 0;
            for (int column = 0; column < grid.columns; ++column) {
                const bool atBorder = row == 0 || column == 0 || row + 1 == grid.rows || column + 1 == grid.columns;
                inRow += atBorder || barriers.touchesWall(grid.index(column, row)) ? 1 : 0;
                m_sums[(row + 1) * m_stride + column + 1] = before(column + 1, row) + inRow;
            }
        }
    }

    bool isFree(Box box) const
    {
        return before(box.right, box.top) - before(box.left, box.top) ==
               before(box.right, box.bottom) - before(box.left, box.bottom);
    }

private:
    int before(int column, int row) const { return m_sums[row * m_stride + column]; }

    int m_stride;
    std::vector<int> m_sums;
};

Box grown(Box box, const WallCounter& walls)
{
    constexpr std::array sides{std::pair{&Box::right, 1}, std::pair{&Box::top, 1}, std::pair{&Box::left, -1},
                               std::pair{&Box::bottom, -1}};
    for (int round = 0; round < growthLimit; ++round) {
        for (const auto& [side, outwards] : sides) {
            box.*side += outwards;
            if (!walls.isFree(box)) {
                box.*side -= outwards;
            }
        }
    }
    return box;
}

} // namespace

FreeBoxes::FreeBoxes(const Barriers& barriers) : boxes(1), boxOfCell(barriers.grid().count())
{
    const Grid& grid = barriers.grid();
    const WallCounter walls(barriers);
    const auto share = [&](int left, int bottom) {
        const Box& box = boxes.back();
        for (int row = bottom; row < std::min(box.top, bottom + sharedWithin); ++row) {
            for (int column = left; column < std::min(box.right, left + sharedWithin); ++column) {
                int& number = boxOfCell[grid.index(column, row)];
                number = number == 0 ? static_cast<int>(boxes.size()) - 1 : number;
            }
        }
    };
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            const Box seed{column, column + 1, row, row + 1};
            if (boxOfCell[grid.index(column, row)] == 0 && walls.isFree(seed)) {
                boxes.push_back(grown(seed, walls));
                share(column, row);
            }
        }
    }
}

} // namespace enthalpia::lab
