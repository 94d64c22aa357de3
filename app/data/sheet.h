#pragma once

#include "app/data/columns.h"
#include "editor/csv.h"

namespace enthalpia::app {

/// Rows of readings on their way out of the window, which shows and writes them in the chosen units.
struct Sheet {
    std::vector<Column> columns;
    std::vector<double> times;  ///< s, or steps
    std::vector<double> values; ///< Row by row, in SI.
    bool countsSteps = false;

    /// Column 0 is the time.
    QString heading(std::size_t column) const;
    QString shown(std::size_t row, std::size_t column) const;

    /// With a byte order mark, and an empty cell for a missing reading.
    QByteArray csv(editor::CsvStyle style) const;

    /// With tabs and the user's decimal mark, to paste into a spreadsheet.
    QString forClipboard() const;
};

} // namespace enthalpia::app
