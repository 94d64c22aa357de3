#pragma once

#include "simcore/gas/world.h"

namespace enthalpia::gas {

/// The world of `scene` at its start. Throws InputError.
World freshWorld(const Scene& scene);

/// The world of `scene`, with all of `earlier` that the difference does not touch. A molecule that a moved wall or
/// piston has passed over stays on its side, at its speed. Throws InputError.
World worldAfter(const World& earlier, const Scene& scene);

} // namespace enthalpia::gas
