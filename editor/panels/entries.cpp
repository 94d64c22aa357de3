#include "editor/panels/entries.h"

#include "editor/panels/number_texts.h"

#include <QKeyEvent>
#include <QLabel>

namespace enthalpia::editor {
namespace {

const QKeyEvent* keyIn(const QEvent* event, QEvent::Type type)
{
    return event->type() == type ? dynamic_cast<const QKeyEvent*>(event) : nullptr;
}

/// With nothing typed, Undo and Redo are the document's.
bool asksForHistory(const QEvent* event)
{
    const QKeyEvent* key = keyIn(event, QEvent::ShortcutOverride);
    return key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
                              key->keyCombination() == (Qt::CTRL | Qt::Key_Y));
}

bool isEscape(const QEvent* event)
{
    const QKeyEvent* press = keyIn(event, QEvent::KeyPress);
    const QKeyEvent* key = press ? press : keyIn(event, QEvent::ShortcutOverride);
    return key != nullptr && key->key() == Qt::Key_Escape;
}

/// Returns whether the event is dealt with.
template <typename Entry>
bool takesEditingKey(Entry& entry, QEvent* event, bool typing)
{
    if (!typing || !isEscape(event)) {
        return !typing && asksForHistory(event);
    }
    if (event->type() == QEvent::KeyPress) {
        entry.abandon();
    }
    event->accept();
    return true;
}

} // namespace

LineEntry::LineEntry(EntryHandlers handlers) : m_handlers(std::move(handlers)), m_unitLabel(new QLabel(this))
{
    m_unitLabel->setForegroundRole(QPalette::PlaceholderText);
    m_unitLabel->setAttribute(Qt::WA_TransparentForMouseEvents);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QLineEdit::editingFinished, this, &LineEntry::finish);
    connect(this, &QLineEdit::textEdited, this, [this] {
        m_typing = true;
        placeUnit();
    });
}

void LineEntry::present(const QString& text, const QString& placeholder, const QString& unit)
{
    m_text = text;
    m_unit = unit;
    setPlaceholderText(placeholder);
    if (m_typing) {
        return;
    }
    if (text != this->text()) {
        setText(text);
        setCursorPosition(0);
        if (hasFocus()) {
            selectAll();
        }
    }
    m_unitLabel->setText(unit);
    placeUnit();
}

void LineEntry::abandon()
{
    m_typing = false;
    present(m_text, placeholderText(), m_unit);
    m_handlers.abandoned();
}

QString LineEntry::unit() const
{
    return m_unitLabel->text();
}

void LineEntry::finish()
{
    if (m_typing && ((text() == m_text && unit() == m_unit) || m_handlers.submit(text()))) {
        abandon();
    }
}

void LineEntry::placeUnit()
{
    const bool wanted = !unit().isEmpty() && !hasUnit(text()) && (hasFocus() || !text().isEmpty());
    const int room = wanted ? m_unitLabel->sizeHint().width() + 5 : 0;
    m_unitLabel->setGeometry(width() - room, 0, room, height());
    m_unitLabel->setVisible(wanted);
    setTextMargins(0, 0, room, 0);
}

bool LineEntry::event(QEvent* event)
{
    if (takesEditingKey(*this, event, m_typing)) {
        return true;
    }
    const bool handled = QLineEdit::event(event);
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusIn) {
        m_clickedInto = dynamic_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason;
    } else if (type == QEvent::MouseButtonRelease && std::exchange(m_clickedInto, false) && !m_typing &&
               !hasSelectedText()) {
        selectAll();
    }
    if (type == QEvent::Resize || type == QEvent::FocusIn || type == QEvent::FocusOut) {
        placeUnit();
    }
    return handled;
}

ParagraphEntry::ParagraphEntry(EntryHandlers handlers) : m_handlers(std::move(handlers))
{
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(4 * fontMetrics().lineSpacing() + 12);
}

void ParagraphEntry::present(const QString& text)
{
    m_text = text;
    if (!document()->isModified() && text != toPlainText()) {
        setPlainText(text);
        document()->setModified(false);
    }
}

void ParagraphEntry::abandon()
{
    document()->setModified(false);
    present(m_text);
    m_handlers.abandoned();
}

void ParagraphEntry::finish()
{
    // toPlainText() would turn no-break spaces into plain ones.
    const QString typed = document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    if (document()->isModified() && (typed == m_text || m_handlers.submit(typed))) {
        abandon();
    }
}

bool ParagraphEntry::event(QEvent* event)
{
    if (takesEditingKey(*this, event, document()->isModified())) {
        return true;
    }
    const QKeyEvent* key = keyIn(event, QEvent::KeyPress);
    if (key && key->keyCombination() == (Qt::CTRL | Qt::Key_Return)) {
        finish();
        return true;
    }
    if (event->type() == QEvent::FocusOut && dynamic_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        finish();
    }
    return QPlainTextEdit::event(event);
}

void finishTyping(const QWidget& window)
{
    if (QWidget* box = window.focusWidget(); box && box->testAttribute(Qt::WA_InputMethodEnabled)) {
        box->clearFocus();
        box->setFocus();
    }
}

} // namespace enthalpia::editor
