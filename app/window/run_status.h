#pragma once

#include "app/window/desk.h"

#include <QStatusBar>

class QLabel;

namespace enthalpia::app {

/// Says what the tool expects, why the clock is slower than chosen, and what is wrong or doubtful in the run.
class RunStatus : public QStatusBar {
    Q_OBJECT

public:
    explicit RunStatus(Desk& desk);

private:
    static QString paceText(const Update& update);
    void refresh();
    void showProblems(const std::vector<Problem>& problems);

    Desk* m_desk;
    QLabel* m_hint;
    QLabel* m_pace;
    QLabel* m_problems;
    std::vector<Problem> m_known;
    bool m_worthTelling = false; ///< The pace is shown even beside a hint.
    bool m_behind = false;
};

} // namespace enthalpia::app
