#pragma once

namespace enthalpia::app {

/// Switches our texts and Qt's to the default QLocale's language, which is the system's unless it has been set.
/// The translators belong to the present application object, so call this again after replacing that.
void installTranslators();

} // namespace enthalpia::app
