#include "editor/panels/outline.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace enthalpia::editor {

Outline::Outline(Workbench& bench) : m_bench(&bench), m_model(new OutlineModel(bench))
{
    m_model->setParent(this);
    setModel(m_model);
    setAccessibleName(tr("Outline"));
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setIndentation(14);
    setIconSize({18, 18});
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setExpandsOnDoubleClick(false);
    setHeaderHidden(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(24);
    header()->setSectionResizeMode(OutlineModel::NameColumn, QHeaderView::Stretch);
    header()->setDefaultSectionSize(24);

    connect(m_model, &OutlineModel::refused, this, &Outline::refused);
    connect(m_model, &OutlineModel::modelAboutToBeReset, this, [this] { m_scrolled = verticalScrollBar()->value(); });
    connect(m_model, &OutlineModel::modelReset, this, &Outline::restoreView);
    connect(m_model, &OutlineModel::dataChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&bench, &Workbench::wasReset, this, [this] {
        m_expanded.clear();
        collapseAll();
    });
    connect(&bench, &Workbench::selectionChanged, this, [this] {
        if (!m_syncing) {
            showSelection();
            if (!m_bench->selection().empty()) {
                scrollTo(m_model->indexOf(m_bench->selection().front()));
            }
        }
    });
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { m_expanded.insert(m_model->itemAt(index)->id); });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { m_expanded.erase(m_model->itemAt(index)->id); });
}

void Outline::restoreView()
{
    for (const std::string& id : m_expanded) {
        expand(m_model->indexOf(id));
    }
    showSelection();
    doItemsLayout();
    verticalScrollBar()->setValue(m_scrolled);
}

/// Neighbouring rows go in as one range: a view slows down with the number of ranges.
void Outline::showSelection()
{
    std::vector<std::pair<QModelIndex, int>> rows;
    for (const std::string& id : m_bench->selection()) {
        if (const QModelIndex index = m_model->indexOf(id); index.isValid()) {
            rows.emplace_back(index.parent(), index.row());
        }
    }
    std::ranges::sort(rows, std::less());
    QItemSelection selection;
    for (std::size_t first = 0, last = 0; first < rows.size(); first = ++last) {
        const QModelIndex group = rows[first].first;
        while (last + 1 < rows.size() && rows[last + 1] == std::pair(group, rows[last].second + 1)) {
            ++last;
        }
        selection.append({m_model->index(rows[first].second, OutlineModel::NameColumn, group),
                          m_model->index(rows[last].second, OutlineModel::LockColumn, group)});
    }
    const QScopedValueRollback syncing(m_syncing, true);
    selectionModel()->clearSelection();
    selectionModel()->select(selection, QItemSelectionModel::Select);
    if (rows.size() == 1) {
        selectionModel()->setCurrentIndex(selection.front().topLeft(), QItemSelectionModel::NoUpdate);
    }
}

void Outline::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    if (m_syncing) {
        viewport()->update();
        return;
    }
    QTreeView::selectionChanged(selected, deselected);
    Ids ids;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            ids.push_back(m_model->itemAt(m_model->index(row, 0, range.parent()))->id);
        }
    }
    const QScopedValueRollback syncing(m_syncing, true);
    emit picked();
    m_bench->select(std::move(ids));
}

bool Outline::togglesLock(const QMouseEvent& event)
{
    const QModelIndex index = indexAt(event.position().toPoint());
    if (index.column() != OutlineModel::LockColumn || event.button() != Qt::LeftButton) {
        return false;
    }
    m_model->toggleLock(index);
    return true;
}

void Outline::mousePressEvent(QMouseEvent* event)
{
    if (!togglesLock(*event)) {
        QTreeView::mousePressEvent(event);
    }
}

void Outline::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!togglesLock(*event)) {
        QTreeView::mouseDoubleClickEvent(event);
    }
}

} // namespace enthalpia::editor
