#pragma once

#include "simcore/base/path.h"
#include "simcore/lab/network/network.h"

#include <string>

namespace enthalpia::lab {

/// The geometry that parts announce before the world is built around it.
struct Plan {
    struct Pipe {
        std::string id;
        Path path;
        double bore = 0.0;
        bool cappedAtStart = false;
        bool cappedAtEnd = false;
    };

    /// A device that sits in a pipe.
    struct Fitting {
        std::string id;
        std::string pipe;
        double at = 0.0;       ///< Share of the pipe's length.
        bool reversed = false; ///< It points against the direction in which the pipe was drawn.
        decltype(network::Run::device) device;
    };

    std::vector<Segment> barriers;
    std::vector<Vec2> solidPoints;
    std::vector<Path> leakingWalls;
    std::vector<Pipe> pipes;
    std::vector<Fitting> fittings;
};

} // namespace enthalpia::lab
