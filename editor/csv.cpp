#include "editor/csv.h"

#include <array>
#include <charconv>

namespace enthalpia::editor {

QByteArray plainNumber(double value, int digits)
{
    if (!std::isfinite(value)) {
        return {};
    }
    std::array<char, 32> text{};
    char* const first = text.data();
    const double withoutNegativeZero = value + 0.0;
    return {first,
            std::to_chars(first, first + text.size(), withoutNegativeZero, std::chars_format::general, digits).ptr -
                first};
}

QByteArray toCsv(const Recorder& recorder, CsvStyle style)
{
    constexpr int timeDigits = 12;
    constexpr int valueDigits = 10;
    const bool german = style == CsvStyle::German;
    const char separator = german ? ';' : ',';
    const char decimalMark = german ? ',' : '.';
    const std::vector<Channel>& channels = recorder.channels();

    // Ids hold no separators or quotation marks, so no cell needs quoting.
    QByteArray csv = german ? "\xEF\xBB\xBF" : "";
    csv += "time [s]";
    for (const Channel& channel : channels) {
        const std::string unit(unitSymbol(channel.kind->quantity));
        csv += QByteArray::fromStdString(separator + channel.name() + " [" + (unit.empty() ? "-" : unit) + ']');
    }
    csv += '\n';
    for (std::size_t i = 0; i < recorder.times().size(); ++i) {
        csv += plainNumber(recorder.times()[i], timeDigits).replace('.', decimalMark);
        const std::span<const double> row = recorder.row(i);
        for (std::size_t column = 0; column < row.size(); ++column) {
            csv += separator;
            csv += plainNumber(fromSi(row[column], channels[column].kind->quantity), valueDigits)
                       .replace('.', decimalMark);
        }
        csv += '\n';
    }
    return csv;
}

} // namespace enthalpia::editor
