#pragma once

#include "app/window/run_actions.h"

#include <QMenuBar>

namespace enthalpia::app {

class Menus : public QMenuBar {
    Q_OBJECT

public:
    Menus(Simulation& simulation, RunActions& actions);

private:
    void chooseFile();
    void listShippedScenes(QMenu& menu);
    void showAbout();

    /// Opens what `read` returns. If that fails it says why, and the present scene stays.
    void open(const std::function<editor::Document()>& read);

    Simulation* m_simulation;
};

} // namespace enthalpia::app
