#pragma once

#include "app/render/view.h"
#include "editor/tools/toolbox.h"

#include <QLineEdit>

namespace enthalpia::app {

/// Where a label is typed in place. It shows itself while the toolbox wants a text.
class TextField : public QLineEdit {
public:
    TextField(QWidget* canvas, editor::Toolbox& toolbox);

    void follow(const View& view);

private:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

    editor::Toolbox* m_toolbox;
};

} // namespace enthalpia::app
