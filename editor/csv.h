#pragma once

#include "simcore/model/recorder.h"

#include <QByteArray>

namespace enthalpia::editor {

enum class CsvStyle {
    English, ///< Commas and decimal points.
    German,  ///< Semicolons, decimal commas and a byte order mark, as a German spreadsheet expects.
};

/// A column before the readings that has one value in all rows of a run, such as the setting of a sweep.
struct CsvSetting {
    std::string name;
    Quantity quantity = Quantity::Number;
    Value value; ///< A number in the default unit, a flag, a key or automatic.
};

/// All rows, in default units. Headers are never translated, and a missing reading is an empty cell.
QByteArray toCsv(const Recorder& recorder, CsvStyle style);

/// The same in pieces, for a table of several runs.
QByteArray csvHeader(std::span<const Channel> channels, CsvStyle style, std::span<const CsvSetting> settings = {});
QByteArray csvRow(std::span<const Channel> channels, double time, std::span<const double> values, CsvStyle style,
                  std::span<const CsvSetting> settings = {});

/// A number for scripts: the same in any locale, with up to `digits` significant digits. Empty unless finite.
QByteArray plainNumber(double value, int digits);

} // namespace enthalpia::editor
