#pragma once

#include "app/canvas/viewport.h"
#include "editor/tools/toolbox.h"

#include <QTimer>

namespace enthalpia::app {

class Pictures;
class TextField;

/// The scene under the pointer: it hands events to the tools, draws their marks, and zooms and pans.
class Canvas : public Viewport {
    Q_OBJECT

public:
    /// Both must outlive its events.
    Canvas(editor::Workbench& bench, editor::Toolbox& toolbox);
    ~Canvas() override;
    Q_DISABLE_COPY_MOVE(Canvas)

    void setProblems(const std::vector<Problem>& problems);

    /// Rulers, grid and editing; on at first. Zoom and pointer actions work either way.
    void setBuilding(bool building);

    /// Brings that place, or else the item, into sight and rings it for a moment.
    void reveal(const std::string& id, std::optional<Vec2> place = {});

    /// Zoom in, zoom out, fit, grid and snap, each with icon, shortcut and object name.
    QList<QAction*> viewActions() const { return m_viewActions; }

    /// In the scene; nothing while the pointer is elsewhere.
    std::optional<Vec2> pointerPosition() const;

    QPointF pixelOf(Vec2 place) const { return view().map(place); }

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    bool hasOverlay() override;
    void paintOverlay(QPainter& painter) override;
    void sightChanged() override;

    void createViewActions();
    void zoomBy(double factor);
    void followPointer(QPointF pixel, Qt::KeyboardModifiers modifiers);
    void followTools();
    bool refreshMarks(); ///< Returns whether they have changed.
    bool takesKey(const QKeyEvent& event) const;

    editor::Workbench* m_bench;
    editor::Toolbox* m_toolbox;
    std::shared_ptr<Pictures> m_pictures;
    TextField* m_field;
    QList<QAction*> m_viewActions;
    QAction* m_grid = nullptr;
    QAction* m_snap = nullptr;
    bool m_building = false;

    std::vector<Problem> m_problems;
    editor::Marks m_marks;
    bool m_marksStale = true;
    QTimer m_markTimer; ///< Gathers the many changes of one event.

    std::optional<QPointF> m_pointer;
    std::optional<QPointF> m_panGrip;
    std::optional<Vec2> m_revealed;
    QTimer m_revealTimer;
};

} // namespace enthalpia::app
