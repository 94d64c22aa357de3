#pragma once

#include "editor/panels/form_rows.h"

#include <QWidget>

class QToolButton;

namespace enthalpia::editor {

/// Labelled fields for properties, with the advanced ones folded away. Bad input is refused below its field.
/// A panel or a dialog gives it rows from rowsOf(), and gives them again after each change.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    PropertyForm();

    /// While the properties stay the same so do the widgets, with the focus and whatever is half typed.
    void present(const std::vector<FormRow>& rows, const Scene& scene);

    /// Takes back whatever was typed and not accepted.
    void abandon();

signals:
    /// The help for the row that has got the focus; empty when it has lost it.
    void explained(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Line;

    void rebuild(const std::vector<FormRow>& rows);
    void unfold();

    std::vector<Line*> m_lines;
    QToolButton* m_fold;
};

} // namespace enthalpia::editor
