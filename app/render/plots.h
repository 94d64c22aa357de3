#pragma once

#include "app/render/view.h"
#include "simcore/model/frame.h"

class QPainter;

namespace enthalpia::app {

void drawPlots(QPainter& painter, const View& view, const std::vector<Plot>& plots);

} // namespace enthalpia::app
