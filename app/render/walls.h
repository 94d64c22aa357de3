#pragma once

#include "app/render/view.h"
#include "simcore/model/frame.h"

#include <QImage>

namespace enthalpia::app {

/// Draws walls, and keeps the picture for as long as they and the view stay the same.
class WallPainter {
public:
    void draw(QPainter& painter, const View& view, const std::vector<WallShape>& walls);

private:
    void repaint(double pixelRatio);

    View m_view;
    std::vector<WallShape> m_walls;
    QImage m_picture;
};

} // namespace enthalpia::app
