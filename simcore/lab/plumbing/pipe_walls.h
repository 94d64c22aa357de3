#pragma once

#include "simcore/lab/plumbing/plumbing.h"
#include "simcore/lab/solids/solids.h"

namespace enthalpia::lab {

/// Pipe walls are solids, but a pipe's cell holds so little that its wall must be inside the network's solve.
/// There the wall sees its surroundings as the last heat step left them. What it gives off to them comes back as a
/// deposit, which the next heat step passes on for real.
class PipeWalls {
public:
    void add(const Plumbing::Section& section, int body) { m_walls.push_back({section, body}); }
    int bodyOf(const Plumbing::Section& section) const;

    void lend(Plumbing& plumbing, const Solids& solids, const HeatSystem& heat) const;
    void settle(Plumbing& plumbing, Solids& solids, double seconds) const;

private:
    struct Wall {
        Plumbing::Section section;
        int body = 0;
    };

    std::vector<Wall> m_walls;
};

} // namespace enthalpia::lab
