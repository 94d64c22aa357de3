#include "simcore/lab/liquid/particle_sorter.h"

#include <numeric>

namespace enthalpia::lab {

constexpr int tileSide = 8;

ParticleSorter::ParticleSorter(const Grid& grid)
    : m_tiles{grid.columns / tileSide + 1, grid.rows / tileSide + 1, grid.cell * tileSide}
{
}

void ParticleSorter::sort(Particles& particles)
{
    const std::size_t count = particles.count();
    const auto perTile = static_cast<float>(1.0 / m_tiles.cell);
    const auto tilesTo = [perTile](float metres, int tiles) {
        return static_cast<int>(std::min(std::max(0.0F, metres * perTile), static_cast<float>(tiles - 1)));
    };
    m_destination.resize(count);
    m_nextOfTile.assign(m_tiles.count() + 1, 0);
    for (std::size_t i = 0; i < count; ++i) {
        m_destination[i] =
            m_tiles.index(tilesTo(particles.x[i], m_tiles.columns), tilesTo(particles.y[i], m_tiles.rows));
        ++m_nextOfTile[m_destination[i] + 1];
    }
    std::partial_sum(m_nextOfTile.begin(), m_nextOfTile.end(), m_nextOfTile.begin());
    for (int& destination : m_destination) {
        destination = m_nextOfTile[destination]++;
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
