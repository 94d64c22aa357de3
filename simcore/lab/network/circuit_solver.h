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
    bool attempt(double step, double remaining, Statistics& statistics);
    void accept();
    double tolerableShortage() const;

    Circuit m_circuit;
    Newton m_newton;
    double m_stepLimit = 1e4; ///< s; it shrinks when a step fails and grows with each that works.
};

} // namespace enthalpia::network
