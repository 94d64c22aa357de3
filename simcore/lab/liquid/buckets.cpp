#include "simcore/lab/liquid/buckets.h"

#include <numeric>

namespace enthalpia::lab {

Buckets::Buckets(const Grid& grid) : m_grid(grid) {}

void Buckets::fill(const Particles& particles, std::span<const int> members)
{
    const auto perCell = static_cast<float>(1.0 / m_grid.cell);
    const auto cellsTo = [perCell](float metres, int cells) {
        return std::min(static_cast<int>(std::max(0.0F, std::min(metres * perCell, 1e9F))), cells - 1);
    };
    int left = m_grid.columns - 1;
    int bottom = m_grid.rows - 1;
    int right = 0;
    int top = 0;
    m_cellOfMember.resize(members.size());
    m_cellOfPlace.resize(members.size());
    m_order.resize(members.size());
    std::vector<int>& columns = m_cellOfMember;
    std::vector<int>& rows = m_cellOfPlace;
    for (std::size_t i = 0; i < members.size(); ++i) {
        columns[i] = cellsTo(particles.x[members[i]], m_grid.columns);
        rows[i] = cellsTo(particles.y[members[i]], m_grid.rows);
        left = std::min(left, columns[i]);
        right = std::max(right, columns[i]);
        bottom = std::min(bottom, rows[i]);
        top = std::max(top, rows[i]);
    }
    m_stride = std::max(right - left, 0) + 3;
    m_starts.assign(m_stride * (std::max(top - bottom, 0) + 2) + 2, 0);
    for (std::size_t i = 0; i < members.size(); ++i) {
        m_cellOfMember[i] = (rows[i] - bottom) * m_stride + columns[i] - left + 1;
        ++m_starts[m_cellOfMember[i] + 2];
    }
    // Each start is one entry late until its cell has been filled.
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (std::size_t i = 0; i < members.size(); ++i) {
        const int place = m_starts[m_cellOfMember[i] + 1]++;
        m_order[place] = members[i];
        m_cellOfPlace[place] = m_cellOfMember[i];
    }
}

} // namespace enthalpia::lab
