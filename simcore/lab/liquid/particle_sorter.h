#pragma once

#include "simcore/lab/liquid/liquid_solver.h"

#include <tuple>

namespace enthalpia::lab {

/// Orders particles by cell, so that those which follow one another work on the same memory.
class ParticleSorter {
public:
    void sort(Particles& particles, const Grid& grid);

private:
    std::vector<int> m_nextOfCell;
    std::vector<int> m_destination;
    std::tuple<std::vector<float>, std::vector<std::int32_t>> m_spare;
};

} // namespace enthalpia::lab
