#pragma once

#include "app/window/translators.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QTest>

/// What a user does to panels.
namespace enthalpia::test {

inline void speak(QLocale::Language language)
{
    QLocale::setDefault(language);
    app::installTranslators();
}

/// Panels follow a change in the next turn of the event loop.
inline void settle()
{
    for (int turn = 0; turn < 3; ++turn) {
        QCoreApplication::processEvents();
    }
}

inline void type(QWidget* box, const QString& text)
{
    for (const QChar letter : text) {
        QTest::sendKeyEvent(QTest::Click, box, static_cast<Qt::Key>(letter.toUpper().unicode()), letter, {});
    }
}

/// Replaces what the box shows, without Return.
inline void typeOver(QWidget* box, const QString& text)
{
    box->setFocus();
    QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(box, Qt::Key_Backspace);
    type(box, text);
}

inline void enter(const QWidget& parent, const QString& name, const QString& text)
{
    settle();
    auto* box = parent.findChild<QLineEdit*>(name);
    QVERIFY2(box && box->isVisible(), qPrintable(name));
    typeOver(box, text);
    QTest::keyClick(box, Qt::Key_Return);
    settle();
}

inline void clickRow(QAbstractItemView& view, const QModelIndex& index, Qt::KeyboardModifiers modifiers = {})
{
    settle();
    view.scrollTo(index);
    const QRect shown = view.visualRect(index) & view.viewport()->rect();
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, shown.center());
    settle();
}

} // namespace enthalpia::test
