#include "app/data/sheet.h"

#include <QCoreApplication>

namespace enthalpia::app {
namespace {

constexpr int timeDigits = 12;
constexpr int valueDigits = 10;

QByteArray linesOf(const Sheet& sheet, char separator, char decimalMark)
{
    QByteArray text;
    for (std::size_t column = 0; column <= sheet.columns.size(); ++column) {
        text += '"' + sheet.heading(column).toUtf8().replace('"', "\"\"") + '"' + separator;
    }
    text.back() = '\n';
    std::vector<DisplayUnit> units;
    std::ranges::transform(sheet.columns, std::back_inserter(units), &Column::unit);
    auto value = sheet.values.begin();
    for (const double time : sheet.times) {
        text += editor::plainNumber(time, timeDigits).replace('.', decimalMark);
        for (const DisplayUnit& unit : units) {
            text += separator;
            text += editor::plainNumber(unit.from(*value++), valueDigits).replace('.', decimalMark);
        }
        text += '\n';
    }
    return text;
}

} // namespace

QString Sheet::heading(std::size_t column) const
{
    if (column > 0) {
        return columns[column - 1].heading();
    }
    return withUnit(QCoreApplication::translate("Sheet", "Time"),
                    countsSteps ? QCoreApplication::translate("Sheet", "steps") : QStringLiteral("s"));
}

QString Sheet::shown(std::size_t row, std::size_t column) const
{
    return column == 0 ? numberLocale().toString(times[row], 'g', 9)
                       : columns[column - 1].unit().digits(values[row * columns.size() + column - 1]);
}

QByteArray Sheet::csv(editor::CsvStyle style) const
{
    return "\xEF\xBB\xBF" + (style == editor::CsvStyle::German ? linesOf(*this, ';', ',') : linesOf(*this, ',', '.'));
}

QString Sheet::forClipboard() const
{
    return QString::fromUtf8(linesOf(*this, '\t', QLocale().decimalPoint() == u',' ? ',' : '.'));
}

} // namespace enthalpia::app
