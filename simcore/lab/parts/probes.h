#pragma once

#include "simcore/scene/registry.h"

namespace enthalpia::lab {

class Part;
struct World;

/// That of the block, liquid or gas at a point; NaN in a gap too narrow for the grid.
double temperatureAt(const World& world, Vec2 point);

struct ChannelReading {
    const ChannelKind* channel = nullptr;
    double value = 0.0;
};

/// The present value of the channel "id.key", which must exist.
ChannelReading readingOf(const World& world, const std::string& name);
ChannelReading readingOf(const Part& part, std::string_view key);

} // namespace enthalpia::lab
