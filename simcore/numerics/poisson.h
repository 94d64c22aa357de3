#pragma once

#include "simcore/numerics/strips.h"

namespace enthalpia {

/// The equations  anchor[i]·x[i] + Σ coupling(i, j)·(x[i] − x[j]) = b[i],  with j the four neighbours of cell i.
/// No coefficient is negative, and each connected set of cells needs an anchor somewhere.
/// A cell without any coefficient is no unknown: its b must be zero, and its x stays as it is.
struct PoissonMatrix {
    explicit PoissonMatrix(StripLayout layout) : left(layout), below(layout), anchor(layout) {}

    Field left; ///< The coupling to the cell on the left.
    Field below;
    Field anchor;
};

/// Conjugate gradients with a multigrid V-cycle as preconditioner: a handful of iterations at any size.
class PoissonSolver {
public:
    /// The solve ends when the residual's root mean square is below `absolute`, or has shrunk by `relative`.
    struct Tolerance {
        double absolute = 0.0;
        double relative = 0.0;
    };

    explicit PoissonSolver(StripLayout layout);
    ~PoissonSolver();

    /// `matrix` must be zero outside `strips`.
    void setMatrix(const PoissonMatrix& matrix, const Strips& strips);

    /// Improves the guess in `x` at least once, unless it is exact. Returns the number of iterations.
    int solve(const Field& b, Field& x, Tolerance tolerance);

    struct Level;

private:
    std::vector<Level> m_levels;
    std::size_t m_levelsInUse = 0;
    double m_unknowns = 0.0;
    Field m_direction;
};

} // namespace enthalpia
