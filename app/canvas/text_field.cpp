#include "app/canvas/text_field.h"

#include "app/render/palette.h"

#include <QKeyEvent>

namespace enthalpia::app {

TextField::TextField(QWidget* canvas, editor::Toolbox& toolbox) : QLineEdit(canvas), m_toolbox(&toolbox)
{
    setFont(labelFont());
    setAlignment(Qt::AlignCenter);
    resize(220, sizeHint().height());
    hide();
}

void TextField::follow(const View& view)
{
    const std::optional<editor::Typing> typing = m_toolbox->typing();
    if (!typing) {
        if (hasFocus()) {
            parentWidget()->setFocus();
        }
        hide();
        return;
    }
    const QPoint corner = view.map(typing->place).toPoint() - rect().center();
    move(std::max(0, std::min(corner.x(), parentWidget()->width() - width())),
         std::max(0, std::min(corner.y(), parentWidget()->height() - height())));
    if (isHidden()) {
        setText(typing->text);
        selectAll();
        show();
        setFocus();
    }
}

bool TextField::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void TextField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        m_toolbox->endTyping(std::nullopt);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        m_toolbox->endTyping(text());
    } else {
        QLineEdit::keyPressEvent(event);
        event->accept(); // An arrow key must not move the selection behind it.
    }
}

void TextField::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason) {
        m_toolbox->endTyping(text());
    }
}

} // namespace enthalpia::app
