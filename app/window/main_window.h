#pragma once

#include "app/window/run_actions.h"

#include <QMainWindow>

namespace enthalpia::app {

/// Lays out the window's parts. Each of them listens to the simulation by itself.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(std::span<const ModelKind> models = modelKinds());

    Simulation& simulation() { return m_simulation; }

private:
    QWidget* createHeading();
    QWidget* createViewport();

    Simulation m_simulation;
    RunActions m_actions{m_simulation};
};

} // namespace enthalpia::app
