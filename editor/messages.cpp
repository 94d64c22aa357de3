#include "editor/messages.h"

#include "editor/files.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace enthalpia::editor {
namespace {

QString spell(const Message::Argument& argument)
{
    if (const auto* number = std::get_if<double>(&argument)) {
        // Without group separators, a number in a message can be typed back in.
        QLocale locale;
        locale.setNumberOptions(QLocale::OmitGroupSeparator);
        const bool whole = *number == std::round(*number) && std::abs(*number) < 1e12;
        return whole ? locale.toString(*number, 'f', 0) : locale.toString(*number, 'g', 6);
    }
    const auto* text = std::get_if<Text>(&argument);
    return text ? toQString(*text) : QString::fromStdString(std::get<std::string>(argument));
}

} // namespace

QString toQString(const Text& text)
{
    return QCoreApplication::translate(text.context, text.source);
}

QString toQString(const Message& message)
{
    const QByteArray translated = toQString(message.text).toUtf8();
    Message spelled{{message.text.context, translated.constData()}, {}};
    for (const Message::Argument& argument : message.arguments) {
        spelled.arguments.emplace_back(spell(argument).toStdString());
    }
    return QString::fromStdString(spelled.english());
}

QString toQString(const LocalText& text)
{
    for (const QString& language : {QLocale::languageToCode(QLocale().language()), QStringLiteral("en")}) {
        if (const auto found = text.find(language.toStdString()); found != text.end()) {
            return QString::fromStdString(found->second);
        }
    }
    return text.empty() ? QString() : QString::fromStdString(text.begin()->second);
}

QString toQString(const Problem& problem)
{
    const bool both = !problem.item.empty() && !problem.key.empty();
    const QString place = QString::fromStdString(problem.item + (both ? "." : "") + problem.key);
    return (place.isEmpty() ? place : place + ": ") + toQString(problem.message);
}

QString errorText(const std::exception& error)
{
    if (const auto* inFile = dynamic_cast<const FileError*>(&error)) {
        return inFile->path() + ": " + toQString(inFile->problem());
    }
    const auto* input = dynamic_cast<const InputError*>(&error);
    return input ? toQString(input->problem()) : QString::fromUtf8(error.what());
}

} // namespace enthalpia::editor
