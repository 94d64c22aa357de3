#pragma once

#include <QLineEdit>
#include <QPlainTextEdit>

#include <functional>

class QLabel;

/// Boxes to type in. What the user has typed stays until it is accepted or taken back with Escape, whatever they are
/// given to show meanwhile.
namespace enthalpia::editor {

/// What a box tells its owner.
struct EntryHandlers {
    std::function<bool(const QString& typed)> submit; ///< Returns whether it was accepted.
    std::function<void()> abandoned;
};

/// One line, submitted by Return or by leaving it. The unit of a bare number stands at its right end.
class LineEntry : public QLineEdit {
public:
    explicit LineEntry(EntryHandlers handlers);

    void present(const QString& text, const QString& placeholder = {}, const QString& unit = {});
    void abandon();
    QString unit() const;

protected:
    bool event(QEvent* event) override;

private:
    void finish();
    void placeUnit();

    EntryHandlers m_handlers;
    QLabel* m_unitLabel;
    QString m_text;
    QString m_unit;
    bool m_typing = false;
    bool m_clickedInto = false;
};

/// Several lines, submitted by Ctrl+Return or by leaving it.
class ParagraphEntry : public QPlainTextEdit {
public:
    explicit ParagraphEntry(EntryHandlers handlers);

    void present(const QString& text);
    void abandon();

protected:
    bool event(QEvent* event) override;

private:
    void finish();

    EntryHandlers m_handlers;
    QString m_text;
};

/// Submits what is being typed anywhere in this window, as leaving the box would.
void finishTyping(const QWidget& window);

} // namespace enthalpia::editor
