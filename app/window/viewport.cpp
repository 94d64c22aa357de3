#include "app/window/viewport.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QOpenGLWidget>
#include <QPainter>
#include <QVBoxLayout>

namespace enthalpia::app {
namespace {

class OpenGlSurface : public QOpenGLWidget {
public:
    explicit OpenGlSurface(Viewport* viewport) : QOpenGLWidget(viewport), m_viewport(viewport)
    {
        // Every pixel is painted, so there is nothing to clear.
        setUpdateBehavior(PartialUpdate);
    }

private:
    void paintGL() override { m_viewport->paintSurface(); }

    Viewport* m_viewport;
};

class PlainSurface : public QWidget {
public:
    explicit PlainSurface(Viewport* viewport) : QWidget(viewport), m_viewport(viewport)
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override { m_viewport->paintSurface(); }

    Viewport* m_viewport;
};

/// A QOpenGLWidget crashes where there is no context, and offscreen even where there is one.
QWidget* createSurface(Viewport* viewport)
{
    if (QGuiApplication::platformName() != u"offscreen" && QOpenGLContext().create()) {
        return new OpenGlSurface(viewport);
    }
    return new PlainSurface(viewport);
}

} // namespace

Viewport::Viewport() : m_surface(createSurface(this))
{
    setMinimumSize(320, 240);
    setAccessibleName(tr("Experiment"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_surface);
}

void Viewport::setFrame(std::shared_ptr<const Frame> frame)
{
    if (frame) {
        m_frame = std::move(frame);
    }
    m_stale = true;
    m_surface->update();
}

void Viewport::paintSurface()
{
    const double ratio = devicePixelRatioF();
    const QSize pixels = m_surface->size() * ratio;
    if (m_picture.size() != pixels) {
        m_picture = QImage(pixels, QImage::Format_RGB32);
        m_picture.setDevicePixelRatio(ratio);
        m_stale = true;
    }
    if (std::exchange(m_stale, false)) {
        // The next frame is made while this one is drawn.
        emit frameShown();
        QPainter painter(&m_picture);
        m_renderer.draw(painter, *m_frame, m_surface->size());
    }
    QPainter painter(m_surface);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(0, 0, m_picture);
}

} // namespace enthalpia::app
