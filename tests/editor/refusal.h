#pragma once

#include "editor/messages.h"

/// Fails unless `text` contains `part`, and shows the text if so.
#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

namespace enthalpia::test {

/// What a user is told when `work` refuses its input.
template <typename Work>
QString refusal(Work work)
{
    try {
        work();
    } catch (const InputError& error) {
        return editor::errorText(error);
    }
    return "(accepted)";
}

} // namespace enthalpia::test
