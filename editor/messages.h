#pragma once

#include "simcore/base/text.h"

#include <QString>

/// The texts of simcore in the user's language: that of the installed translators, with the default QLocale.
namespace enthalpia::editor {

QString toQString(const Text& text);

/// Arguments go in once, so a "%2" in a user's words stays as it is.
QString toQString(const Message& message);

/// In the default QLocale's language, else in English, else in whatever language there is.
QString toQString(const LocalText& text);

/// With its place in front: "burner.power: ...".
QString toQString(const Problem& problem);

/// What to tell the user about an exception: the file, the place and the cause, as far as it has them.
QString errorText(const std::exception& error);

} // namespace enthalpia::editor
