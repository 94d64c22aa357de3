#pragma once

#include "editor/panels/outline_model.h"

#include <QTreeView>

#include <set>

namespace enthalpia::editor {

/// The tree of items. Its selection is the workbench's.
class Outline : public QTreeView {
    Q_OBJECT

public:
    explicit Outline(Workbench& bench);

signals:
    /// The user has chosen items here.
    void picked();
    void refused(const QString& cause);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void showSelection();
    void restoreView();
    bool togglesLock(const QMouseEvent& event);

    Workbench* m_bench;
    OutlineModel* m_model;
    std::set<std::string> m_expanded;
    int m_scrolled = 0;
    bool m_syncing = false;
};

} // namespace enthalpia::editor
