#pragma once

#include "simcore/lab/network/circuit.h"
#include "simcore/lab/network/linear_system.h"

#include <vector>

namespace enthalpia::network {

/// Finds the flows and pressures of one step by a damped Newton method. Its Jacobian comes from finite differences,
/// follows Broyden's updates and is kept from step to step for as long as it works.
class Newton {
public:
    /// Leaves the best trial in the prepared circuit, and returns whether that is within the tolerances.
    bool solve(Circuit& circuit, Statistics& statistics);

    /// Sets the links' first guesses for the next step from the trial that solve() left.
    void keepFlows(Circuit& circuit);

    void forgetJacobian() { m_jacobian.clear(); }
    void archive(const Archive& archive);

private:
    struct Point {
        std::vector<double> unknowns;
        std::vector<double> errors;
        std::vector<double> tolerances;

        /// The length of the errors in units of these tolerances.
        double misfit(const std::vector<double>& units) const;
        double misfit() const { return misfit(tolerances); }
    };

    void start();
    bool isNear(const Point& point) const;
    void evaluate(Point& point);
    void findScales();
    void differentiate();
    void updateJacobian();
    bool findDirection();
    double longestShare() const;
    void tryShare(double share);
    double length(const std::vector<double>& step) const;
    double shrinkage();
    bool keptStep();
    bool isPastFold() const;
    bool freshStep();
    bool leap(double share);
    void moveToTrial();

    std::vector<double> m_jacobian; ///< Column by column; empty if there is none.
    double m_jacobianSeconds = 0.0;

    /// After a failure the flows are differenced coarsely, since the slope at a tiny flow can mislead: the first drop
    /// that enters dry air shrinks it by cooling.
    bool m_coarse = false;

    // Scratch for one solve()
    Circuit* m_circuit = nullptr;
    Statistics* m_statistics = nullptr;
    LinearSystem m_system;
    Point m_current;
    Point m_trial;
    Point m_best;
    std::vector<double> m_swept; ///< The unknowns of the circuit's trial.
    std::vector<double> m_scales;
    std::vector<double> m_direction;
    std::vector<double> m_nextDirection;
};

} // namespace enthalpia::network
