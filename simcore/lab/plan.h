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

    /// A relief valve, which opens from the pipe that it names, or else through the nearest wall.
    struct Vent {
        std::string id;
        std::string pipe;
        Vec2 position;
    };

    /// A stretch of pipe, between two shares of its length, that is cut into a given number of cells.
    struct Packing {
        std::string pipe;
        double from = 0.0;
        double to = 0.0;
        int stages = 1;
    };

    std::vector<Segment> barriers;
    std::vector<Vec2> solidPoints;
    std::vector<Path> leakingWalls;
    std::vector<Pipe> pipes;
    std::vector<Fitting> fittings;
    std::vector<Vent> vents;
    std::vector<Packing> packings;
};

} // namespace enthalpia::lab
