#pragma once

#include "app/render/stamp.h"

namespace enthalpia::app {

/// For what acts on the air or settles out of it; null for any other look.
Draw airDrawingOf(std::string_view look);

} // namespace enthalpia::app
