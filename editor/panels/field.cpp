#include "editor/panels/field.h"

#include "editor/messages.h"

#include <QHBoxLayout>

namespace enthalpia::editor {

Field::Field(FormRow row) : m_row(std::move(row))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
}

void Field::present(FormRow row, const Scene& scene)
{
    m_row = std::move(row);
    setEnabled(static_cast<bool>(m_row.change));
    refresh(scene);
}

void Field::reset()
{
    abandon();
    attempt(m_row.reset);
}

void Field::addControl(QWidget* control, const QString& nameSuffix)
{
    control->setObjectName(QString::fromStdString(m_row.property->key) + nameSuffix);
    control->setAccessibleName(toQString(m_row.property->label) + nameSuffix);
    layout()->addWidget(control);
}

bool Field::submit(const Change& change)
{
    return m_row.change && attempt([apply = m_row.change, &change] { apply(change); });
}

bool Field::attempt(const std::function<void()>& work)
{
    try {
        if (work) {
            work();
        }
    } catch (const InputError& error) {
        emit refused(toQString(error.problem().message));
        return false;
    }
    emit refused({});
    return true;
}

QString Field::placeholder(bool mixed) const
{
    if (mixed) {
        return tr("mixed");
    }
    if (!m_row.replacedBy.isEmpty()) {
        return tr("from: %1").arg(m_row.replacedBy);
    }
    if (!m_row.property->allowsAutomatic()) {
        return {};
    }
    return m_row.property->alternative.empty() ? tr("automatic") : tr("not given");
}

} // namespace enthalpia::editor
