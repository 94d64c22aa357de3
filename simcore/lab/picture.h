#pragma once

#include "simcore/model/frame.h"
#include "simcore/thermo/matter.h"

namespace enthalpia::lab {

struct World;

/// What the parts of a lab draw into.
struct Picture {
    std::vector<Symbol> bodies;  ///< Behind walls and pipes.
    std::vector<Figure> figures; ///< Likewise.
    std::vector<WallShape> walls;
    std::vector<PipeShape> pipes;
    std::vector<Symbol> devices;
    std::vector<Wire> wires;
    std::vector<Caption> captions;
};

Colour colourOf(const Matter& liquid);

Frame drawFrame(const World& world);

} // namespace enthalpia::lab
