#pragma once

#include "simcore/lab/air/air_flow.h"

namespace enthalpia::lab {

/// Something that air carries, as each cell's excess over the air outside the scene.
struct Load {
    /// What the cells really hold. Transport conserves it, however far its solve has converged.
    std::vector<double> held;

    /// What the solve found. It is within its tolerance of `held`, and never overshoots.
    std::vector<double> level;
};

/// One implicit step of upwind transport and diffusion on the air's flow, for any number of loads.
class Carrier {
public:
    explicit Carrier(const Grid& grid);

    /// Within the step a cell gains `weight` · (`level` − its new level).
    struct Pull {
        int cell = 0;
        double weight = 0.0;
        double level = 0.0;
    };

    void prepare(const AirFlow& flow, double seconds);

    /// Returns what has left the scene. What the pulls add is in `load.level`, and the caller adds it to `load.held`.
    double carry(Load& load, std::span<const Pull> pulls);

private:
    /// The cells' worth of air that comes from each neighbour in the step, and that leaves.
    struct Traffic {
        double left = 0.0;
        double right = 0.0;
        double below = 0.0;
        double above = 0.0;
        double leaving = 0.0;
    };

    double arriving(int cell) const;
    double sweep(bool upwards, bool rightwards);

    Grid m_grid;
    std::vector<Traffic> m_traffic;
    std::vector<std::pair<int, double>> m_exits;
    std::vector<double> m_level; ///< With a row of zeros before and after.
    std::vector<double> m_given;
    std::vector<double> m_kept;
};

} // namespace enthalpia::lab
