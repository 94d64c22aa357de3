#pragma once

#include "app/render/palette.h"
#include "app/render/view.h"

class QPainter;

namespace enthalpia::app {

void drawPipes(QPainter& painter, const View& view, const TemperatureScale& scale, const std::vector<PipeShape>& pipes);

} // namespace enthalpia::app
