#pragma once

#include "app/render/renderer.h"

#include <QWidget>

namespace enthalpia::app {

/// Shows frames: in a QOpenGLWidget, or in a plain widget where OpenGL is missing. Both show the same pixels.
class Viewport : public QWidget {
    Q_OBJECT

public:
    Viewport();

    void setCurveStyles(CurveStyles styles) { m_renderer.setCurveStyles(std::move(styles)); }
    void setFrame(std::shared_ptr<const Frame> frame);

    /// The present frame, in device pixels. It is drawn when it is first asked for.
    const QImage& picture();

signals:
    void frameShown();

private:
    QWidget* m_surface;
    Renderer m_renderer;
    std::shared_ptr<const Frame> m_frame = std::make_shared<const Frame>();
    QImage m_picture;
    bool m_stale = true;
};

} // namespace enthalpia::app
