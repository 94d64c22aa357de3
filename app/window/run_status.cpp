#include "app/window/run_status.h"

#include "app/render/palette.h"
#include "app/window/time_texts.h"
#include "editor/panels/names.h"

#include <QLabel>

namespace enthalpia::app {
namespace {

QLabel* addLabel(QStatusBar& bar, const char* name, int stretch)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setIndent(12);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // Two lines, always, so that the scene does not jump when a message comes.
    label->setFixedHeight(2 * label->fontMetrics().height());
    bar.addWidget(label, stretch);
    return label;
}

} // namespace

RunStatus::RunStatus(Desk& desk)
    : m_desk(&desk), m_hint(addLabel(*this, "hint", 5)), m_pace(addLabel(*this, "pace", 2)),
      m_problems(addLabel(*this, "problems", 3))
{
    setSizeGripEnabled(false);
    connect(&desk.toolbox(), &editor::Toolbox::hintChanged, this, &RunStatus::refresh);
    connect(&desk.building(), &QAction::toggled, this, &RunStatus::refresh);
    connect(&desk.simulation(), &Simulation::updated, this, [this](const Update& update) {
        m_pace->setText(paceText(update));
        m_worthTelling = update.running && !m_pace->text().isEmpty();
        m_behind = update.running && update.behind;
        m_known = update.problems;
        refresh();
    });
    connect(&desk.simulation(), &Simulation::stalled, this, [this] {
        if (!m_behind) {
            m_pace->setText(tr("Still calculating…"));
            m_worthTelling = true;
            refresh();
        }
    });
    refresh();
}

void RunStatus::refresh()
{
    m_hint->setText(m_desk->toolbox().hint());
    m_hint->setVisible(m_desk->building().isChecked() || m_desk->toolbox().offer() != nullptr);
    m_pace->setHidden(!m_hint->isHidden() && !m_worthTelling);
    showProblems(m_known);
}

QString RunStatus::paceText(const Update& update)
{
    if (!update.running) {
        return tr("Paused");
    }
    QStringList reasons;
    if (update.timeLapse < 0.95 * update.timeLapseLimit) {
        reasons << tr("The clock runs slower while liquid is moving.");
    }
    if (update.behind) {
        reasons << tr("This computer cannot keep up, so the clock runs slower.");
    }
    if (update.labRate > 0.0 && (update.flatOut || !reasons.empty())) {
        reasons << tr("Now: %1").arg(rateText(update.labRate));
    }
    return reasons.join(u' ');
}

void RunStatus::showProblems(const std::vector<Problem>& problems)
{
    const auto error = std::ranges::find(problems, Problem::Severity::Error, &Problem::severity);
    const bool serious = error != problems.end();
    // While building there is a list for them, and doubts come and go with every stroke.
    m_problems->setHidden(problems.empty() || (!serious && m_desk->building().isChecked()));
    if (m_problems->isHidden()) {
        return;
    }
    const QString first = editor::problemText(serious ? *error : problems.front(), m_desk->bench().scene());
    const QString text =
        problems.size() == 1 ? first : tr("%1 (and %2 more)").arg(first, QString::number(problems.size() - 1));
    if (text != m_problems->text()) {
        m_problems->setText(text);
        m_problems->setToolTip(editor::plainTip(text));
        QPalette colours = palette();
        colours.setColor(QPalette::WindowText,
                         serious ? colours.color(QPalette::BrightText) : themed({0x80, 0x5B, 0x00}));
        m_problems->setPalette(colours);
    }
}

} // namespace enthalpia::app
