#pragma once

#include "app/window/desk.h"

#include <QMainWindow>

namespace enthalpia::app {

class Canvas;
class Filing;

/// Puts the window's parts together. Each of them connects to the desk by itself. As the first base, the desk is
/// destroyed after the last widget.
class MainWindow : public Desk, public QMainWindow {
public:
    explicit MainWindow(std::span<const ModelKind> models = modelKinds());

    Canvas& canvas() { return *m_canvas; }
    Filing& filing() { return *m_filing; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* createHeading();
    void connectCanvas();

    Canvas* m_canvas;
    Filing* m_filing;
};

} // namespace enthalpia::app
