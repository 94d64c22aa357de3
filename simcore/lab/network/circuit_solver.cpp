#include "simcore/lab/network/circuit_solver.h"

#include "simcore/lab/network/drift.h"
#include "simcore/lab/network/flow_order.h"

#include <cmath>

namespace enthalpia::network {
namespace {

constexpr int mostTurns = 2;
constexpr double failureEffort = 10.0; // in converged steps

/// Once an advance() has used up its allowance of effort, the shortest step doubles again and again, which bounds the
/// work.
double urgency(double effort, double seconds)
{
    const double allowance = 300.0 + 100.0 * seconds;
    return effort <= allowance ? 1.0 : std::exp2((effort - allowance) / failureEffort);
}

} // namespace

void CircuitSolver::advance(std::vector<Node>& nodes, std::vector<Run>& runs, double seconds, Statistics& statistics)
{
    m_circuit.bind(nodes, runs);
    double effort = 0.0;
    for (double remaining = seconds; remaining > 0.0;) {
        orderByFlow(m_circuit);
        const double shortest = m_shortestStep * urgency(effort, seconds);
        const double limit = std::max(shortest, std::min(m_stepLimit, longestLoopStep(m_circuit)));
        const double step = remaining / std::max(1.0, std::ceil(remaining / limit - 1e-9));
        const bool converged = attempt(step, remaining, statistics);
        effort += converged ? 1.0 : failureEffort;
        if (!converged && step > 1.01 * shortest) {
            m_stepLimit = step / 3.0;
            for (Link& link : m_circuit.links) {
                link.guess = link.inflow;
            }
            continue;
        }
        accept();
        remaining -= step;
        ++statistics.steps;
        if (converged) {
            m_stepLimit = std::min(longestStep, 1.5 * std::max(m_stepLimit, step));
            m_shortestStep = std::max(shortestStep, 0.9 * m_shortestStep);
        } else {
            // The next solve must not start where this one got stuck.
            for (Link& link : m_circuit.links) {
                link.guess *= 0.5;
            }
            m_shortestStep = std::min(0.1, 1.5 * m_shortestStep);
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
    reviewLoans(m_circuit);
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
    archive.field("shortestStep", m_shortestStep);
}

} // namespace enthalpia::network
