#pragma once

#include "simcore/lab/liquid/liquid_solver.h"

namespace enthalpia::lab {

/// m/s. Liquid that is faster than this falls, sloshes or streams: a fall through an eighth of a cell makes it.
double bulkSpeed(const Grid& grid);

/// Makes convection visible, by exaggerating how a particle's density differs from that of its own kind of liquid at
/// its level. What floats on what, and how deep, stays true.
class Convection {
public:
    explicit Convection(const Barriers& barriers);

    /// Adds the buoyancy that `expansion` times the difference has beyond the true one. It fades well before
    /// bulkSpeed(), so it never holds the clock back.
    void drive(Particles& particles, double expansion, double seconds);

private:
    struct Level {
        double volume = 0.0;
        double mass = 0.0;
        double perDensity = 0.0;
    };

    const Barriers* m_barriers;
    std::vector<int> m_stretchOfCell; ///< A stretch is a row of cells from one wall to the next.
    std::vector<int> m_levelOf;
    std::vector<Level> m_levels; ///< By kind and stretch.
};

} // namespace enthalpia::lab
