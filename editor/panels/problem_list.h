#pragma once

#include "editor/editing/workbench.h"

#include <QListView>

namespace enthalpia::editor {

/// What is wrong or doubtful, errors first. A click selects the item.
class ProblemList : public QListView {
    Q_OBJECT

public:
    explicit ProblemList(Workbench& bench);

    /// Cheap while they stay the same, so it can be called for every frame.
    void setProblems(const std::vector<Problem>& problems);

signals:
    void chosen(const enthalpia::Problem& problem);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Problems;

    Problems* m_problems;
};

} // namespace enthalpia::editor
