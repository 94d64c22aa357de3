#include "editor/csv.h"

#include <array>
#include <charconv>

namespace enthalpia::editor {
namespace {

constexpr int valueDigits = 10;

char separatorOf(CsvStyle style)
{
    return style == CsvStyle::German ? ';' : ',';
}

QByteArray cellOf(double number, CsvStyle style, int digits)
{
    return plainNumber(number, digits).replace('.', style == CsvStyle::German ? ',' : '.');
}

QByteArray cellOf(const Value& value, CsvStyle style)
{
    if (const auto* number = std::get_if<double>(&value)) {
        return cellOf(*number, style, valueDigits);
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "1" : "0";
    }
    const auto* key = std::get_if<std::string>(&value);
    return key ? QByteArray::fromStdString(*key) : "auto";
}

} // namespace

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

// Ids and keys hold no separators or quotation marks, so no cell needs quoting.
QByteArray csvHeader(std::span<const Channel> channels, CsvStyle style, std::span<const CsvSetting> settings)
{
    const auto withUnit = [](const std::string& name, Quantity quantity) {
        const std::string unit(unitSymbol(quantity));
        return QByteArray::fromStdString(name + " [" + (unit.empty() ? "-" : unit) + ']');
    };
    QByteArray line = style == CsvStyle::German ? "\xEF\xBB\xBF" : "";
    for (const CsvSetting& setting : settings) {
        line += withUnit("set " + setting.name, setting.quantity) + separatorOf(style);
    }
    line += "time [s]";
    for (const Channel& channel : channels) {
        line += separatorOf(style) + withUnit(channel.name(), channel.kind->quantity);
    }
    return line + '\n';
}

QByteArray csvRow(std::span<const Channel> channels, double time, std::span<const double> values, CsvStyle style,
                  std::span<const CsvSetting> settings)
{
    constexpr int timeDigits = 12;
    QByteArray line;
    for (const CsvSetting& setting : settings) {
        line += cellOf(setting.value, style) + separatorOf(style);
    }
    line += cellOf(time, style, timeDigits);
    for (std::size_t column = 0; column < values.size(); ++column) {
        line += separatorOf(style);
        line += cellOf(fromSi(values[column], channels[column].kind->quantity), style, valueDigits);
    }
    return line + '\n';
}

QByteArray toCsv(const Recorder& recorder, CsvStyle style)
{
    QByteArray csv = csvHeader(recorder.channels(), style);
    for (std::size_t i = 0; i < recorder.times().size(); ++i) {
        csv += csvRow(recorder.channels(), recorder.times()[i], recorder.row(i), style);
    }
    return csv;
}

} // namespace enthalpia::editor
