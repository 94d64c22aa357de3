#include "app/window/run_actions.h"

namespace enthalpia::app {

RunActions::RunActions(Simulation& simulation)
    : step(QIcon(":/icons/step.svg"), tr("Single step")), restart(QIcon(":/icons/restart.svg"), tr("Back to start")),
      slower(tr("Slower")), faster(tr("Faster"))
{
    playOrPause.setObjectName("playOrPause");
    step.setObjectName("step");
    restart.setObjectName("restart");
    slower.setObjectName("slower");
    faster.setObjectName("faster");
    playOrPause.setShortcut(Qt::Key_Space);
    playOrPause.setIconVisibleInMenu(false);
    step.setShortcut(Qt::Key_Period);
    restart.setShortcut(Qt::CTRL | Qt::Key_R);
    slower.setShortcut(Qt::Key_Minus);
    faster.setShortcut(Qt::Key_Plus);
    showRunning(false);

    connect(&playOrPause, &QAction::triggered, this, [this, &simulation] {
        showRunning(!m_running);
        simulation.setRunning(m_running);
    });
    connect(&step, &QAction::triggered, &simulation, &Simulation::step);
    connect(&restart, &QAction::triggered, &simulation, &Simulation::restart);
    connect(&simulation, &Simulation::updated, this, [this](const Update& update) { showRunning(update.running); });
}

void RunActions::showRunning(bool running)
{
    if (std::exchange(m_running, running) != running) {
        playOrPause.setText(running ? tr("Pause") : tr("Run"));
        playOrPause.setIcon(QIcon(running ? ":/icons/pause.svg" : ":/icons/play.svg"));
    }
}

} // namespace enthalpia::app
