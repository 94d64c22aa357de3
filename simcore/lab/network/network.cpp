#include "simcore/lab/network/network.h"

#include "simcore/lab/network/circuit_solver.h"
#include "simcore/lab/network/transfer.h"

#include <cmath>
#include <stdexcept>

namespace enthalpia::network {
namespace {

void require(bool condition, const char* problem)
{
    if (!condition) {
        throw std::invalid_argument(problem);
    }
}

void checkLayout(const std::vector<Node>& nodes, const std::vector<Run>& runs)
{
    for (const Node& node : nodes) {
        require(node.pressure > 0.0, "A node of a pipe network needs a positive pressure.");
        require(node.kind != Node::Kind::Junction || node.volume > 0.0, "A junction needs a positive volume.");
    }
    for (const Run& run : runs) {
        for (const Port& port : {run.start, run.end}) {
            require(port.node >= 0 && port.node < std::ssize(nodes), "A run ends at a node that does not exist.");
        }
        require(run.cells.empty() || std::holds_alternative<std::monostate>(run.device),
                "A run has either cells or a device.");
        for (const PipeCell& cell : run.cells) {
            require(cell.length > 0.0 && cell.bore > 0.0 && cell.volume > 0.0 && cell.pressure > 0.0,
                    "A pipe cell needs a positive length, bore, volume and pressure.");
        }
    }
}

void checkPools(const std::vector<Node>& nodes, const std::vector<Run>& runs)
{
    for (const Run& run : runs) {
        for (const Port& port : {run.start, run.end}) {
            require(port.pool < std::ssize(nodes[port.node].pools), "A port names a pool that its node does not have.");
        }
    }
}

void clearResults(std::vector<Node>& nodes, std::vector<Run>& runs)
{
    for (Node& node : nodes) {
        node.wall.heatOut = 0.0;
        node.outflow = {};
        for (Pool& pool : node.pools) {
            pool.released = {};
        }
    }
    for (Run& run : runs) {
        run.carried = {};
        run.work = 0.0;
        for (PipeCell& cell : run.cells) {
            cell.wall.heatOut = 0.0;
            cell.packing.overhead = {};
            cell.packing.cooling = 0.0;
        }
    }
}

/// The pressure of a boundary is known, so its pools need no solve.
void flashOpenPools(Node& boundary)
{
    for (Pool& pool : boundary.pools) {
        if (pool.liquid.matter.totalMass() > 0.0) {
            pool.released = boilOff(pool.liquid, boundary.pressure + pool.head).matter;
            boundary.outflow += pool.released;
        }
    }
}

Matter contentsOf(const Cell& cell)
{
    Matter sum = cell.content.matter;
    sum.energy += cell.wall.capacity * cell.wall.temperature - cell.pressure * cell.volume;
    return sum;
}

void archiveCell(const Archive& archive, Cell& cell)
{
    archive.field("content", cell.content);
    archive.field("pressure", cell.pressure);
    archive.field("volume", cell.volume);
    const Archive wall = archive.within("wall");
    wall.field("capacity", cell.wall.capacity);
    wall.field("temperature", cell.wall.temperature);
    wall.field("outerConductance", cell.wall.outerConductance);
    wall.field("outerTemperature", cell.wall.outerTemperature);
    wall.field("heating", cell.wall.heating);
    wall.field("heatOut", cell.wall.heatOut);
}

void archiveDevice(const Archive& archive, Run& run)
{
    if (auto* orifice = std::get_if<Orifice>(&run.device)) {
        archive.field("area", orifice->area);
    } else if (auto* valve = std::get_if<OneWayValve>(&run.device)) {
        archive.field("area", valve->area);
        archive.field("opening", valve->opening);
    } else if (auto* pump = std::get_if<Pump>(&run.device)) {
        archive.field("head", pump->head);
        archive.field("freeFlow", pump->freeFlow);
        archive.field("vapourPressure", pump->vapourPressure);
        archive.field("running", pump->running);
    } else if (auto* compressor = std::get_if<Compressor>(&run.device)) {
        archive.field("displacement", compressor->displacement);
        archive.field("efficiency", compressor->efficiency);
        archive.field("cutOut", compressor->cutOut);
    }
}

} // namespace

class Network::Solver {
public:
    std::vector<CircuitSolver> circuits;
    Statistics statistics;
};

Network::Network(std::vector<Node> nodes, std::vector<Run> runs, double airDensity)
    : m_nodes(std::move(nodes)), m_runs(std::move(runs)), m_solver(std::make_unique<Solver>())
{
    checkLayout(m_nodes, m_runs);
    for (Circuit& circuit : separateCircuits(m_nodes, m_runs, airDensity)) {
        m_solver->circuits.emplace_back(std::move(circuit));
    }
}

Network::~Network() = default;

void Network::advance(double seconds)
{
    require(seconds >= 0.0 && std::isfinite(seconds), "A pipe network advances by a finite time that is not negative.");
    checkPools(m_nodes, m_runs);
    clearResults(m_nodes, m_runs);
    for (Node& node : m_nodes) {
        if (node.kind == Node::Kind::Boundary) {
            flashOpenPools(node);
        }
    }
    for (CircuitSolver& circuit : m_solver->circuits) {
        circuit.advance(m_nodes, m_runs, seconds, m_solver->statistics);
    }
}

Matter Network::contents() const
{
    Matter sum;
    for (const Node& node : m_nodes) {
        if (node.kind != Node::Kind::Boundary) {
            sum += contentsOf(node);
        }
        for (const Pool& pool : node.pools) {
            sum += pool.liquid.matter;
        }
    }
    for (const Run& run : m_runs) {
        for (const PipeCell& cell : run.cells) {
            sum += contentsOf(cell);
        }
    }
    return sum;
}

const Statistics& Network::statistics() const
{
    return m_solver->statistics;
}

void Network::archive(const Archive& archive)
{
    const Archive nodes = archive.within("node");
    for (Node& node : m_nodes) {
        archiveCell(nodes, node);
        nodes.field("innerConductance", node.innerConductance);
        nodes.field("outflow", node.outflow);
    }
    const Archive runs = archive.within("run");
    const Archive cells = archive.within("cell");
    for (Run& run : m_runs) {
        archiveDevice(runs, run);
        runs.field("carried", run.carried);
        runs.field("work", run.work);
        for (PipeCell& cell : run.cells) {
            archiveCell(cells, cell);
            cells.field("massFlow", cell.massFlow);
        }
    }
    const Archive solver = archive.within("solver");
    for (CircuitSolver& circuit : m_solver->circuits) {
        circuit.archive(solver);
    }
    solver.field("steps", m_solver->statistics.steps);
    solver.field("sweeps", m_solver->statistics.sweeps);
    solver.field("forced", m_solver->statistics.forced);
}

} // namespace enthalpia::network
