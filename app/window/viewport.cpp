#include "app/window/viewport.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>
#include <QPainter>
#include <QVBoxLayout>

namespace enthalpia::app {
namespace {

class OpenGlSurface : public QOpenGLWidget {
public:
    explicit OpenGlSurface(Viewport* viewport) : QOpenGLWidget(viewport), m_viewport(viewport)
    {
        // Without multisampling the widget draws into a texture. Every pixel is replaced, so none needs clearing.
        setFormat(QSurfaceFormat());
        setUpdateBehavior(PartialUpdate);
    }

private:
    /// The picture goes straight into the widget's own texture. Drawing it there would cost software OpenGL another
    /// pass over every pixel.
    void paintGL() override
    {
        const QImage rows = m_viewport->picture().convertToFormat(QImage::Format_RGBX8888).mirrored();
        QOpenGLFunctions& gl = *context()->functions();
        GLint texture = 0;
        gl.glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                                                 GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &texture);
        gl.glBindTexture(GL_TEXTURE_2D, texture);
        gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, rows.width(), rows.height(), GL_RGBA, GL_UNSIGNED_BYTE,
                           rows.constBits());
    }

    Viewport* m_viewport;
};

class PlainSurface : public QWidget {
public:
    explicit PlainSurface(Viewport* viewport) : QWidget(viewport), m_viewport(viewport)
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).drawImage(0, 0, m_viewport->picture()); }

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

const QImage& Viewport::picture()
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
    return m_picture;
}

} // namespace enthalpia::app
