#pragma once

#include "simcore/model/frame.h"

#include <span>
#include <string_view>

namespace enthalpia {

struct NamedShading {
    Shading shading = Shading::Materials;
    const char* key = ""; ///< In files and on the command line.
    Text label;
};

/// In the order of the enumeration.
std::span<const NamedShading> shadings();

/// Throws InputError, listing the known ones.
Shading shadingNamed(std::string_view key);

} // namespace enthalpia
