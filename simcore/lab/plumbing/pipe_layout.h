#pragma once

#include "simcore/lab/plan.h"

namespace enthalpia::lab {

/// How drawn pipes hang together. They join where an end lies on another pipe, and otherwise cross.
struct PipeLayout {
    /// One cell's worth of a pipe, between two distances along it. `from` is the larger if the chain runs backwards.
    struct Stretch {
        int pipe = 0;
        double from = 0.0;
        double to = 0.0;
    };

    struct Joint {
        Vec2 position;
        Vec2 outwards; ///< For an open end.
        int pipe = 0;  ///< One of those that meet here.
        bool open = false;
    };

    /// The way from one branch, fitting or end to the next.
    struct Chain {
        int start = 0;
        int end = 0;
        std::vector<Stretch> stretches;
    };

    struct Seat {
        int inlet = 0;
        int outlet = 0;
        Vec2 direction;
    };

    std::vector<Joint> joints; ///< Some lie within chains, and no chain or seat names them.
    std::vector<Chain> chains;
    std::vector<Seat> seats; ///< One for each of the plan's fittings.
    std::vector<Seat> vents; ///< One for each of the plan's vents. Its inlet is −1 unless it is in a pipe.
};

PipeLayout layOutPipes(const Plan& plan, double cellLength);

} // namespace enthalpia::lab
