#pragma once

#include "app/render/stamp.h"

namespace enthalpia::app {

/// For what sits in a pipe, moves liquid or stands for the pointer; null for any other look.
Draw deviceDrawingOf(std::string_view look);

} // namespace enthalpia::app
