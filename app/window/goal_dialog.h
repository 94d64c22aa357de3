#pragma once

#include "app/window/simulation.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace enthalpia::app {

/// Asks for a time or a reading, and runs until it is reached.
class GoalDialog : public QDialog {
    Q_OBJECT

public:
    GoalDialog(Simulation& simulation, QWidget* window);

    void accept() override;

private:
    Quantity quantity() const;

    Simulation* m_simulation;
    std::vector<Channel> m_channels;
    QComboBox* m_reading;
    QLineEdit* m_value;
    QLabel* m_complaint;
};

} // namespace enthalpia::app
