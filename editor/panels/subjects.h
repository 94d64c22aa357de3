#pragma once

#include "editor/panels/form_rows.h"
#include "editor/tools/toolbox.h"

#include <QIcon>

namespace enthalpia::editor {

/// What the property panel is about.
struct Subject {
    Ids identity; ///< Half-typed text belongs to a subject for as long as this stays.
    QIcon icon;
    QString title;
    QString help;
    std::vector<FormRow> rows;
};

/// The options of the offer in hand; else the selection; else the scene with its `single` items.
Subject presentSubject(Workbench& bench, Toolbox& toolbox);

} // namespace enthalpia::editor
