#include "app/window/translators.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace enthalpia::app {

void installTranslators()
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    const QString language = QLocale::languageToCode(QLocale().language());
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    for (const QString& catalogue : {QStringLiteral(":/i18n/enthalpia_"), QString(qtFolder + "/qtbase_")}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(catalogue + language)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace enthalpia::app
