#pragma once

#include "simcore/lab/network/circuit.h"
#include "simcore/lab/network/newton.h"

namespace enthalpia::network {

/// Advances one circuit in steps as long as it can take.
class CircuitSolver {
public:
    explicit CircuitSolver(Circuit circuit) : m_circuit(std::move(circuit)) {}

    void advance(std::vector<Node>& nodes, std::vector<Run>& runs, double seconds, Statistics& statistics);
    void archive(const Archive& archive);

private:
    static constexpr double shortestStep = 2e-3; // s
    static constexpr double longestStep = 1e4;   // s

    bool attempt(double step, double remaining, Statistics& statistics);
    void retreat(double step, bool solved);
    void accept();
    void relax(double step);
    double tolerableShortage() const;

    Circuit m_circuit;
    Newton m_newton;
    double m_stepLimit = longestStep; ///< It shrinks when a step fails and grows with each that works.

    /// A step this short is accepted even if it fails. It grows while such steps fail, since they do not help then.
    double m_shortestStep = shortestStep;
};

} // namespace enthalpia::network
