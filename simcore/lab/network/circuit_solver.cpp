#include "simcore/lab/network/circuit_solver.h"

#include "simcore/lab/network/drift.h"
#include "simcore/lab/network/flow_order.h"

#include <cmath>

namespace enthalpia::network {
namespace {

constexpr double shortestStep = 2e-3; // s
constexpr double longestStep = 1e4;   // s
constexpr int mostTurns = 2;

/// The length at which a step is accepted whether or not it converges. Once an advance() has used up its allowance
/// of attempts, this doubles with every fourth, which bounds the work.
double forcedStep(double attempts, double seconds)
{
    const double allowance = 100.0 + 50.0 * seconds;
    return attempts <= allowance ? shortestStep : shortestStep * std::exp2((attempts - allowance) / 4.0);
}

} // namespace

void CircuitSolver::advance(std::vector<Node>& nodes, std::vector<Run>& runs, double seconds, Statistics& statistics)
{
    m_circuit.bind(nodes, runs);
    double remaining = seconds;
    for (long attempts = 0; remaining > 0.0; ++attempts) {
        orderByFlow(m_circuit);
        const double shortest = forcedStep(static_cast<double>(attempts), seconds);
        const double limit = std::max(shortest, std::min(m_stepLimit, longestLoopStep(m_circuit)));
        const double step = remaining / std::max(1.0, std::ceil(remaining / limit - 1e-9));
        const bool converged = attempt(step, remaining, statistics);
        if (!converged && step > 1.01 * shortest) {
            m_stepLimit = step / 3.0;
            continue;
        }
        accept();
        remaining -= step;
        ++statistics.steps;
        if (converged) {
            m_stepLimit = std::min(longestStep, 1.5 * std::max(m_stepLimit, step));
        } else {
            ++statistics.forced;
        }
    }
}

bool CircuitSolver::attempt(double step, double remaining, Statistics& statistics)
{
    for (int turns = 0;; ++turns) {
        m_circuit.prepare(step, remaining);
        const bool converged = m_newton.solve(m_circuit, statistics);
        if (!converged || turns == mostTurns || !turnBackwardRuns(m_circuit, 0.5)) {
            return converged && m_circuit.shortage <= tolerableShortage();
        }
        orderByFlow(m_circuit);
    }
}

void CircuitSolver::accept()
{
    m_newton.keepFlows(m_circuit);
    drift(m_circuit);
    m_circuit.commit();
    turnBackwardRuns(m_circuit, 0.02);
}

double CircuitSolver::tolerableShortage() const
{
    double smallest = 1.0;
    for (const Link& link : m_circuit.links) {
        if (!link.sections.empty()) {
            smallest = std::min(smallest, link.volume / static_cast<double>(link.sections.size()));
        }
    }
    for (const Joint& joint : m_circuit.joints) {
        if (joint.is(Node::Kind::Junction)) {
            smallest = std::min(smallest, joint.cell->volume);
        }
    }
    return 0.5 * smallest;
}

void CircuitSolver::archive(const Archive& archive)
{
    m_circuit.archive(archive);
    m_newton.archive(archive);
    archive.field("stepLimit", m_stepLimit);
}

} // namespace enthalpia::network
