#include "simcore/lab/liquid/particle_sorter.h"

#include "simcore/numerics/ranges.h"

#include <utility>

namespace enthalpia::lab {

constexpr int tileSide = 8;
constexpr std::size_t worthAThread = 24576;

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
    const Ranges ranges(count, worthAThread);
    m_destination.resize(count);
    m_nextOfTile.resize(ranges.count());
    ranges.forEach([&](int range, std::size_t first, std::size_t end) {
        std::vector<int>& counts = m_nextOfTile[range];
        counts.assign(m_tiles.count(), 0);
        for (std::size_t i = first; i < end; ++i) {
            m_destination[i] =
                m_tiles.index(tilesTo(particles.x[i], m_tiles.columns), tilesTo(particles.y[i], m_tiles.rows));
            ++counts[m_destination[i]];
        }
    });
    int next = 0;
    for (int tile = 0; tile < m_tiles.count(); ++tile) {
        for (std::vector<int>& counts : m_nextOfTile) {
            next += std::exchange(counts[tile], next);
        }
    }
    ranges.forEach([&](int range, std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) {
            m_destination[i] = m_nextOfTile[range][m_destination[i]]++;
        }
    });
    particles.forEachArray([&]<typename Array>(const char*, Array& values) {
        auto& sorted = std::get<Array>(m_spare);
        sorted.resize(count);
        ranges.forEach([&](int, std::size_t first, std::size_t end) {
            for (std::size_t i = first; i < end; ++i) {
                sorted[m_destination[i]] = values[i];
            }
        });
        values.swap(sorted);
    });
}

} // namespace enthalpia::lab
