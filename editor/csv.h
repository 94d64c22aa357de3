#pragma once

#include "simcore/model/recorder.h"

#include <QByteArray>

namespace enthalpia::editor {

enum class CsvStyle {
    English, ///< Commas and decimal points.
    German,  ///< Semicolons, decimal commas and a byte order mark, as a German spreadsheet expects.
};

/// All rows, in default units. Headers are never translated, and a missing reading is an empty cell.
QByteArray toCsv(const Recorder& recorder, CsvStyle style);

/// A number for scripts: the same in any locale, with up to `digits` significant digits. Empty unless finite.
QByteArray plainNumber(double value, int digits);

} // namespace enthalpia::editor
