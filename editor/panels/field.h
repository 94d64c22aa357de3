#pragma once

#include "editor/panels/form_rows.h"

#include <QWidget>

namespace enthalpia::editor {

/// Shows and changes the values of one row. Its widgets are named after the property's key.
class Field : public QWidget {
    Q_OBJECT

public:
    /// References are chosen among the items of `scene`.
    void present(FormRow row, const Scene& scene);

    /// Takes back what was typed and not accepted.
    virtual void abandon() {}

    /// Whether it needs the whole width of the form.
    virtual bool isWide() const { return false; }

    void reset();

signals:
    /// Why the last input was refused; empty once that no longer holds.
    void refused(const QString& cause);

protected:
    explicit Field(FormRow row);

    virtual void refresh(const Scene& scene) = 0;

    const FormRow& row() const { return m_row; }
    void addControl(QWidget* control, const QString& nameSuffix = {});

    /// Returns whether the change was accepted.
    bool submit(const Change& change);

    /// What an empty box says: that the values differ, that another row decides, or that the model does.
    QString placeholder(bool mixed) const;

private:
    bool attempt(const std::function<void()>& work);

    FormRow m_row;
};

/// For numbers, texts and places, and null for other rows.
Field* createTypedField(const FormRow& row);

/// For flags, choices, references and lists.
Field* createChosenField(const FormRow& row);

} // namespace enthalpia::editor
