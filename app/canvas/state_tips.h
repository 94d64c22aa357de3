#pragma once

#include "app/canvas/viewport.h"
#include "editor/editing/workbench.h"

#include <QTimer>

#include <functional>

namespace enthalpia::app {

/// Shows the state of whatever the pointer rests on, and keeps that up to date.
class StateTips : public QObject {
    Q_OBJECT

public:
    struct Moment {
        std::shared_ptr<const Frame> frame;
        std::shared_ptr<const Scene> scene;
        std::vector<double> readings; ///< In the order of `channelsOf(*scene)`.
    };

    /// It belongs to the canvas. While `clickAsks` holds, a click or a tap shows the tip too.
    StateTips(Viewport& canvas, editor::Workbench& bench, std::function<bool()> clickAsks);

    void follow(Moment moment) { m_moment = std::move(moment); }

    /// Plain text; empty where there is nothing.
    QString textAt(QPointF pixel) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showAt(QPoint pixel);
    const Item* itemAt(Vec2 place) const;

    Viewport* m_canvas;
    editor::Workbench* m_bench;
    std::function<bool()> m_clickAsks;
    Moment m_moment;
    QPoint m_pressed;
    QPoint m_shownAt;
    QString m_shown;
    QTimer m_refresh;
};

} // namespace enthalpia::app
