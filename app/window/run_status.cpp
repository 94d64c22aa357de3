#include "app/window/run_status.h"

#include "app/window/time_texts.h"
#include "editor/messages.h"

#include <QLabel>
#include <QTextDocument>

namespace enthalpia::app {
namespace {

QLabel* addLabel(QStatusBar& bar, const char* name)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setIndent(12);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // Two lines, always, so that the scene does not jump when a message comes.
    label->setFixedHeight(2 * label->fontMetrics().height());
    bar.addWidget(label, 1);
    return label;
}

} // namespace

RunStatus::RunStatus(const Simulation& simulation)
    : m_pace(addLabel(*this, "pace")), m_problems(addLabel(*this, "problems"))
{
    setSizeGripEnabled(false);
    connect(&simulation, &Simulation::updated, this, [this](const Update& update) {
        m_pace->setText(paceText(update));
        showProblems(update.problems);
    });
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
    QStringList texts;
    qsizetype errors = 0;
    for (const Problem& problem : problems) {
        texts.insert(problem.severity == Problem::Severity::Error ? errors++ : texts.size(),
                     editor::toQString(problem));
    }
    const QString all = Qt::convertFromPlainText(texts.join(u'\n'), Qt::WhiteSpaceNormal);
    m_problems->setHidden(texts.empty());
    if (texts.empty() || all == m_problems->toolTip()) {
        return;
    }
    m_problems->setToolTip(all);
    m_problems->setText(texts.size() == 1
                            ? texts.front()
                            : tr("%1 (and %2 more)").arg(texts.front(), QString::number(texts.size() - 1)));
    QPalette colours = palette();
    colours.setColor(QPalette::WindowText, errors > 0 ? QColor(0xB7, 0x1C, 0x1C) : QColor(0x80, 0x5B, 0x00));
    m_problems->setPalette(colours);
}

} // namespace enthalpia::app
