#include "editor/panels/property_panel.h"

#include "editor/panels/entries.h"
#include "editor/panels/property_form.h"
#include "editor/panels/subjects.h"

#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace enthalpia::editor {

PropertyPanel::PropertyPanel(Workbench& bench, Toolbox& toolbox)
    : m_bench(&bench), m_toolbox(&toolbox), m_form(new PropertyForm), m_icon(new QLabel), m_title(new QLabel),
      m_help(new QLabel)
{
    m_title->setObjectName("subject");
    m_title->setStyleSheet("font-weight: bold");
    m_help->setObjectName("help");
    m_help->setForegroundRole(QPalette::PlaceholderText);
    m_help->setContentsMargins(8, 3, 6, 3);
    for (QLabel* label : {m_title, m_help}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setMinimumWidth(1);
    }
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_form);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::ClickFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(8, 4, 6, 4);
    heading->setSpacing(6);
    heading->addWidget(m_icon);
    heading->addWidget(m_title, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(scroller, 1);
    layout->addWidget(m_help);
    setMinimumWidth(250);

    m_due.setSingleShot(true);
    connect(&m_due, &QTimer::timeout, this, &PropertyPanel::refresh);
    connect(&bench, &Workbench::changed, this, &PropertyPanel::refreshSoon);
    connect(&bench, &Workbench::selectionChanged, this, &PropertyPanel::refreshSoon);
    connect(&bench, &Workbench::wasReset, m_form, &PropertyForm::abandon);
    connect(&toolbox, &Toolbox::offerChanged, this, &PropertyPanel::refreshSoon);
    connect(m_form, &PropertyForm::explained, this, [this](const QString& text) {
        m_rowHelp = text;
        showHelp();
    });
}

void PropertyPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

/// A drag changes the scene more often than numbers can be read.
void PropertyPanel::refreshSoon()
{
    const bool dragging = &m_bench->scene() != &m_bench->committed();
    if (!dragging || !m_due.isActive()) {
        m_due.start(dragging ? 100 : 0);
    }
}

void PropertyPanel::refresh()
{
    if (!isVisible()) {
        return;
    }
    Subject subject = presentSubject(*m_bench, *m_toolbox);
    if (subject.identity != m_identity) {
        // What was typed goes to the items that it was typed for. That is an edit, after which this runs again.
        if (m_form->isAncestorOf(window()->focusWidget())) {
            finishTyping(*window());
        }
        m_form->abandon();
        m_identity = subject.identity;
    }
    m_icon->setPixmap(subject.icon.pixmap(QSize(22, 22), devicePixelRatioF()));
    m_title->setText(subject.title);
    m_subjectHelp = subject.help;
    m_form->present(subject.rows, m_bench->scene());
    showHelp();
}

void PropertyPanel::showHelp()
{
    m_help->setText(m_rowHelp.isEmpty() ? m_subjectHelp : m_rowHelp);
}

} // namespace enthalpia::editor
