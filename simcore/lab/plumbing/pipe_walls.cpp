#include "simcore/lab/plumbing/pipe_walls.h"

namespace enthalpia::lab {

int PipeWalls::bodyOf(const Plumbing::Section& section) const
{
    const auto isIt = [&](const Wall& wall) {
        return wall.section.run == section.run && wall.section.cell == section.cell;
    };
    return std::ranges::find_if(m_walls, isIt)->body;
}

void PipeWalls::lend(Plumbing& plumbing, const Solids& solids, const HeatSystem& heat) const
{
    for (const auto& [section, body] : m_walls) {
        const HeatSystem::Surroundings around = heat.surroundings(body);
        plumbing.cell(section).wall = {solids.capacity(body), solids.temperature(body), around.conductance,
                                       around.temperature};
    }
}

void PipeWalls::settle(Plumbing& plumbing, Solids& solids, double seconds) const
{
    for (const auto& [section, body] : m_walls) {
        network::Wall& wall = plumbing.cell(section).wall;
        solids.warm(body, wall.capacity * (wall.temperature - solids.temperature(body)));
        solids.deposit(body, wall.heatOut, seconds);
        wall = {};
    }
}

} // namespace enthalpia::lab
