#include "simcore/lab/plumbing/pipe_walls.h"

namespace enthalpia::lab {
namespace {

/// For each node, how many runs can pass anything to it.
std::vector<int> openWaysIn(const network::Network& network)
{
    std::vector<int> ways(network.nodes().size());
    for (const network::Run& run : network.runs()) {
        if (const auto* hole = std::get_if<network::Orifice>(&run.device); hole == nullptr || hole->area > 0.0) {
            ++ways[run.start.node];
            ++ways[run.end.node];
        }
    }
    return ways;
}

/// What a section's wall lies around: its cell, and any junction at which that ends blindly. Other junctions are
/// flushed by the flow, but without a wall a dead end would keep its temperature and gather the charge.
template <typename Visit>
void visitEnclosed(Plumbing& plumbing, const Plumbing::Section& section, const std::vector<int>& ways, Visit visit)
{
    network::Run& run = plumbing.run(section.run);
    visit(plumbing.cell(section));
    for (const auto& [node, cell] : {std::pair{run.start.node, 0}, {run.end.node, std::ssize(run.cells) - 1}}) {
        if (cell == section.cell && ways[node] == 1 && plumbing.node(node).kind == network::Node::Kind::Junction) {
            visit(plumbing.node(node));
        }
    }
}

} // namespace

int PipeWalls::bodyOf(const Plumbing::Section& section) const
{
    const auto isIt = [&](const Wall& wall) {
        return wall.section.run == section.run && wall.section.cell == section.cell;
    };
    return std::ranges::find_if(m_walls, isIt)->body;
}

void PipeWalls::lend(Plumbing& plumbing, const Solids& solids, const HeatSystem& heat) const
{
    const std::vector<int> ways = openWaysIn(plumbing.network());
    for (const Wall& lent : m_walls) {
        const HeatSystem::Surroundings around = heat.surroundings(lent.body);
        double volume = 0.0;
        visitEnclosed(plumbing, lent.section, ways, [&](const network::Cell& cell) { volume += cell.volume; });
        visitEnclosed(plumbing, lent.section, ways, [&](network::Cell& cell) {
            const double share = cell.volume / volume;
            cell.wall = {share * solids.capacity(lent.body), solids.temperature(lent.body), share * around.conductance,
                         around.temperature};
        });
    }
}

void PipeWalls::settle(Plumbing& plumbing, Solids& solids, double seconds) const
{
    const std::vector<int> ways = openWaysIn(plumbing.network());
    for (const Wall& lent : m_walls) {
        double gained = 0.0;
        double heatOut = 0.0;
        visitEnclosed(plumbing, lent.section, ways, [&](network::Cell& cell) {
            gained += cell.wall.capacity * (cell.wall.temperature - solids.temperature(lent.body));
            heatOut += cell.wall.heatOut;
            cell.wall = {};
        });
        solids.warm(lent.body, gained);
        solids.deposit(lent.body, heatOut, seconds);
    }
}

} // namespace enthalpia::lab
