#include "editor/panels/problem_list.h"

#include "editor/panels/names.h"

#include <QPainter>

namespace enthalpia::editor {

class ProblemList::Problems : public QAbstractListModel {
public:
    Problems(const Workbench& bench, QObject* owner) : QAbstractListModel(owner), m_bench(&bench) {}

    const Problem& at(const QModelIndex& index) const { return m_list.at(index.row()); }

    void replace(std::vector<Problem> problems)
    {
        // A number in a message may change with every frame, which must not take the row away from under a click.
        const auto isAlike = [](const Problem& a, const Problem& b) {
            return a.message.text.source == b.message.text.source && a.item == b.item;
        };
        if (std::ranges::equal(problems, m_list, isAlike)) {
            m_list = std::move(problems);
        } else {
            beginResetModel();
            m_list = std::move(problems);
            endResetModel();
        }
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_list.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::DecorationRole) {
            return at(index).severity == Problem::Severity::Error ? m_error : m_doubt;
        }
        return role == Qt::DisplayRole ? problemText(at(index), m_bench->scene()) : QVariant();
    }

private:
    const Workbench* m_bench;
    std::vector<Problem> m_list;
    QIcon m_error{":/icons/window/error.svg"};
    QIcon m_doubt{":/icons/window/doubt.svg"};
};

ProblemList::ProblemList(Workbench& bench) : m_problems(new Problems(bench, this))
{
    setModel(m_problems);
    setAccessibleName(tr("Problems"));
    setFrameShape(NoFrame);
    setWordWrap(true);
    setSpacing(2);
    setIconSize({16, 16});
    setResizeMode(Adjust);
    setLayoutMode(Batched);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const auto choose = [this, &bench](const QModelIndex& index) {
        const Problem problem = m_problems->at(index);
        bench.select({problem.item});
        emit chosen(problem);
    };
    connect(this, &QListView::clicked, this, choose);
    connect(this, &QListView::activated, this, choose);
    connect(&bench.history(), &QUndoStack::indexChanged, this, [this] { scheduleDelayedItemsLayout(); });
}

void ProblemList::setProblems(const std::vector<Problem>& problems)
{
    std::vector<Problem> sorted;
    for (const Problem::Severity severity : {Problem::Severity::Error, Problem::Severity::Doubt}) {
        std::ranges::copy_if(problems, std::back_inserter(sorted),
                             [&](const Problem& problem) { return problem.severity == severity; });
    }
    const auto hasNumber = [](const Problem& problem) { return !problem.message.arguments.empty(); };
    if (std::ranges::any_of(sorted, hasNumber)) {
        viewport()->update();
    }
    m_problems->replace(std::move(sorted));
}

void ProblemList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("No problems found."));
    }
}

} // namespace enthalpia::editor
