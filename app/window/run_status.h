#pragma once

#include "app/window/simulation.h"

#include <QStatusBar>

class QLabel;

namespace enthalpia::app {

/// Says why the clock is slower than chosen, and what is wrong or doubtful in the run.
class RunStatus : public QStatusBar {
    Q_OBJECT

public:
    explicit RunStatus(const Simulation& simulation);

private:
    static QString paceText(const Update& update);
    void showProblems(const std::vector<Problem>& problems);

    QLabel* m_pace;
    QLabel* m_problems;
};

} // namespace enthalpia::app
