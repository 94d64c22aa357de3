#pragma once

#include "simcore/lab/liquid/liquid_solver.h"

#include <tuple>

namespace enthalpia::lab {

/// Orders particles by square tiles of cells, so that those which follow one another work on the same memory.
/// Unlike rows, tiles stay compact when the flow turns them.
class ParticleSorter {
public:
    explicit ParticleSorter(const Grid& grid);

    void sort(Particles& particles);

private:
    Grid m_tiles;
    std::vector<std::vector<int>> m_nextOfTile; ///< For each range of the particles
    std::vector<int> m_destination;
    std::tuple<std::vector<float>, std::vector<std::int32_t>, std::vector<Condition>> m_spare;
};

} // namespace enthalpia::lab
