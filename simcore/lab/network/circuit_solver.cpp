#include "simcore/lab/network/circuit_solver.h"

#include "simcore/lab/network/drift.h"
#include "simcore/lab/network/flow_order.h"

#include <cmath>

namespace enthalpia::network {
namespace {

constexpr int mostTurns = 2;
constexpr double failureEffort = 10.0; // in converged steps

// Pa. The pressure along a pipe is uncertain by about the weight of the liquid in a cell, 1 kPa.
constexpr double softestCushion = 100.0;
constexpr double firstCushion = 3e3;
constexpr double firmCushion = 1e4;
constexpr double firmestCushion = 1e5; // only where even the shortest step fails

double firmer(double cushion, double most)
{
    return std::max(cushion, std::clamp(3.0 * cushion, firstCushion, most));
}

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
        const bool solved = attempt(step, remaining, statistics);
        const bool converged = solved && m_circuit.shortage <= tolerableShortage();
        effort += converged ? 1.0 : failureEffort;
        if (!converged && step > 1.01 * shortest) {
            retreat(step, solved);
            continue;
        }
        accept();
        remaining -= step;
        ++statistics.steps;
        if (converged) {
            relax(step);
        } else {
            // The next solve must not start where this one got stuck.
            for (Link& link : m_circuit.links) {
                link.guess *= 0.5;
            }
            m_circuit.cushion = firmer(m_circuit.cushion, firmestCushion);
            m_shortestStep = std::min(0.1, 1.5 * m_shortestStep);
            ++statistics.forced;
        }
    }
}

/// A step that was `solved` ran short of matter, and was too long. One that was not gets a cushion first.
void CircuitSolver::retreat(double step, bool solved)
{
    if (solved || m_circuit.cushion >= 0.5 * firmCushion) {
        m_stepLimit = step / 3.0;
    }
    if (solved) {
        curbLoans(m_circuit);
    } else {
        m_circuit.cushion = firmer(m_circuit.cushion, firmCushion);
    }
    for (Link& link : m_circuit.links) {
        link.guess = link.inflow;
    }
}

/// A failure costs as much as many steps, so the steps grow slowly for as long as the last one has left a cushion.
void CircuitSolver::relax(double step)
{
    double& cushion = m_circuit.cushion;
    m_stepLimit = std::min(longestStep, (cushion > 0.0 ? 1.15 : 1.5) * std::max(m_stepLimit, step));
    m_shortestStep = std::max(shortestStep, 0.9 * m_shortestStep);
    cushion = cushion > softestCushion ? std::pow(0.98, std::max(1.0, step)) * cushion : 0.0;
}

bool CircuitSolver::attempt(double step, double remaining, Statistics& statistics)
{
    for (int turns = 0;; ++turns) {
        m_circuit.prepare(step, remaining);
        const bool converged = m_newton.solve(m_circuit, statistics);
        if (!converged || turns == mostTurns || !turnBackwardRuns(m_circuit, 0.5)) {
            return converged;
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
