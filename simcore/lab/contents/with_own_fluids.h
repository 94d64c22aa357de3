#pragma once

#include "simcore/model/model.h"

namespace enthalpia::lab {

/// The model that `make` builds, with the scene's own fluids in use whenever it works, on whichever thread.
std::unique_ptr<Model> withOwnFluids(const Scene& scene, std::unique_ptr<Model> (*make)(const Scene&));

} // namespace enthalpia::lab
