#pragma once

#include "app/render/view.h"
#include "simcore/model/frame.h"

class QPainter;

namespace enthalpia::app {

/// docs/window.md lists the looks, and what centre and size mean for each. An unknown one is a plain box.
void drawSymbols(QPainter& painter, const View& view, const std::vector<Symbol>& symbols);

void drawWires(QPainter& painter, const View& view, const std::vector<Wire>& wires);

} // namespace enthalpia::app
