#pragma once

#include "app/render/readings.h"
#include "simcore/model/frame.h"

#include <QImage>

namespace enthalpia::app {

/// A frame as the window would show it. It needs a QGuiApplication, but no display.
QImage renderImage(const Frame& frame, QSize size, CurveStyles curves = {});

} // namespace enthalpia::app
