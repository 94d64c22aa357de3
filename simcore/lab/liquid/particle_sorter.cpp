#include "simcore/lab/liquid/particle_sorter.h"

#include <numeric>

namespace enthalpia::lab {

void ParticleSorter::sort(Particles& particles, const Grid& grid)
{
    const std::size_t count = particles.count();
    const auto perCell = static_cast<float>(1.0 / grid.cell);
    const auto cellsTo = [perCell](float metres, int cells) {
        return static_cast<int>(std::min(std::max(0.0F, metres * perCell), static_cast<float>(cells - 1)));
    };
    m_destination.resize(count);
    m_nextOfCell.assign(grid.count() + 1, 0);
    for (std::size_t i = 0; i < count; ++i) {
        m_destination[i] = grid.index(cellsTo(particles.x[i], grid.columns), cellsTo(particles.y[i], grid.rows));
        ++m_nextOfCell[m_destination[i] + 1];
    }
    std::partial_sum(m_nextOfCell.begin(), m_nextOfCell.end(), m_nextOfCell.begin());
    for (int& destination : m_destination) {
        destination = m_nextOfCell[destination]++;
    }
    particles.forEachArray([&]<typename Array>(const char*, Array& values) {
        auto& sorted = std::get<Array>(m_spare);
        sorted.resize(count);
        for (std::size_t i = 0; i < count; ++i) {
            sorted[m_destination[i]] = values[i];
        }
        values.swap(sorted);
    });
}

} // namespace enthalpia::lab
