#pragma once

#include "app/render/stamp.h"

namespace enthalpia::app {

/// For meters and for the marks in diagrams; null for any other look.
Draw instrumentDrawingOf(std::string_view look);

} // namespace enthalpia::app
