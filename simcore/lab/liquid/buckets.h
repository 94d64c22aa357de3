#pragma once

#include "simcore/lab/liquid/liquid_solver.h"

#include <span>

namespace enthalpia::lab {

/// Some of the particles, ordered by cell to find those that are close to one another.
class Buckets {
public:
    explicit Buckets(const Grid& grid);

    void fill(const Particles& particles, std::span<const int> members);

    /// The members, cell by cell.
    const std::vector<int>& order() const { return m_order; }

    /// Stretches of order(), each from `first` to before `end`.
    struct Range {
        int first = 0;
        int end = 0;
    };

    /// Where those of a member's neighbours are that come later in order(): all within a cell's width, and some more.
    std::array<Range, 2> after(int place) const
    {
        const int cell = m_cellOfPlace[place];
        return {Range{place + 1, m_starts[cell + 2]},
                Range{m_starts[cell + m_stride - 1], m_starts[cell + m_stride + 2]}};
    }

    /// Calls `visit(particle, other)` once for each pair of such neighbours.
    template <typename Visit>
    void forPairs(Visit visit) const
    {
        for (int place = 0; place < std::ssize(m_order); ++place) {
            for (const Range range : after(place)) {
                for (int other = range.first; other < range.end; ++other) {
                    visit(m_order[place], m_order[other]);
                }
            }
        }
    }

private:
    Grid m_grid;
    int m_stride = 0; ///< Cells are numbered within the members' bounding box, with an empty rim.
    std::vector<int> m_starts;
    std::vector<int> m_order;
    std::vector<int> m_cellOfMember;
    std::vector<int> m_cellOfPlace;
};

} // namespace enthalpia::lab
