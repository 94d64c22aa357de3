#pragma once

#include <vector>

namespace enthalpia::columns {

struct Rules {
    double gravity = 2.0;
    double damping = 0.5;

    /// A flow to the right adds to the leftward momentum of the neighbour on the left, as the exercise has it, and
    /// not to that of the column that it flows into. The water then never comes level.
    bool literal = false;

    /// No column gives more water than it has.
    bool hasFloor = false;
};

/// Columns of water that pass water to their neighbours, driven by the differences of their heights and momenta.
struct Automaton {
    /// All at rest.
    explicit Automaton(std::vector<double> startingHeights);

    void step(const Rules& rules);

    /// Sets one column, at rest.
    void set(std::size_t column, double height);

    std::vector<double> heights;
    std::vector<double> leftward; ///< Momenta, like `rightward`.
    std::vector<double> rightward;

    /// To the right in each step, through the left side of each column and the right side of the last. The exercise
    /// keeps their differences as `dwater` and never resets them, which gives the water its inertia.
    std::vector<double> currents;
};

} // namespace enthalpia::columns
