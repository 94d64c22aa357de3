#pragma once

#include "app/render/view.h"
#include "simcore/model/frame.h"

class QPainter;

namespace enthalpia::app {

void drawDots(QPainter& painter, const View& view, const std::vector<Dot>& dots);

} // namespace enthalpia::app
