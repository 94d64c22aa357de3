#pragma once

#include "app/canvas/canvas.h"

#include <QTest>
#include <QWindow>

namespace enthalpia::test {

/// Works a canvas in the scene's coordinates. Its events come through the window, as those of a real mouse do.
class Hand {
public:
    explicit Hand(app::Canvas& canvas) : m_canvas(&canvas) {}

    void hover(Vec2 place) const { QTest::mouseMove(window(), pixelOf(place)); }
    void press(Vec2 place, Qt::KeyboardModifiers keys = {}) const
    {
        hover(place);
        QTest::mousePress(window(), Qt::LeftButton, keys, pixelOf(place));
    }
    void release(Vec2 place, Qt::KeyboardModifiers keys = {}) const
    {
        QTest::mouseRelease(window(), Qt::LeftButton, keys, pixelOf(place));
    }

    void click(Vec2 place, Qt::KeyboardModifiers keys = {}) const
    {
        press(place, keys);
        release(place, keys);
    }
    void doubleClick(Vec2 place) const
    {
        hover(place);
        QTest::mouseDClick(window(), Qt::LeftButton, {}, pixelOf(place));
    }
    void clickAlong(const std::vector<Vec2>& places) const
    {
        for (const Vec2 place : places) {
            click(place);
        }
    }

    /// Leaves the button down.
    void startDrag(Vec2 from, Vec2 to) const
    {
        press(from);
        hover((from + to) * 0.5);
        hover(to);
    }
    void drag(Vec2 from, Vec2 to) const
    {
        startDrag(from, to);
        release(to);
    }

    void key(Qt::Key key, Qt::KeyboardModifiers keys = {}) const { QTest::keyClick(window(), key, keys); }
    void type(const std::string& text) const
    {
        for (const char letter : text) {
            QTest::keyClick(window(), letter);
        }
    }

    /// A way on the screen, with y up, in the scene's units.
    Vec2 pixels(double x, double y) const { return Vec2{x, y} * (1.0 / m_canvas->view().scale); }

    /// The handle that turns a selection with these bounds.
    Vec2 turnHandleOf(const editor::Bounds& bounds) const
    {
        return Vec2{bounds.centre().x, bounds.high.y} + pixels(0.0, 38.0);
    }

    QWindow* window() const { return m_canvas->window()->windowHandle(); }
    QPoint pixelOf(Vec2 place) const { return m_canvas->mapTo(m_canvas->window(), m_canvas->pixelOf(place)).toPoint(); }

private:
    app::Canvas* m_canvas;
};

} // namespace enthalpia::test
