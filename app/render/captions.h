#pragma once

#include "app/render/readings.h"
#include "app/render/view.h"
#include "simcore/model/frame.h"

class QPainter;

namespace enthalpia::app {

/// Where each caption is drawn: around its centre, unless it has to make way for the edge or an earlier one.
std::vector<QRectF> placeCaptions(const View& view, const std::vector<Caption>& captions);

void drawCaptions(QPainter& painter, const View& view, const CurveStyles& curves, const std::vector<Caption>& captions);

} // namespace enthalpia::app
