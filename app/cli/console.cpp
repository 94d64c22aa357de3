#include "app/cli/console.h"

#include "editor/csv.h"
#include "editor/messages.h"

#include <QCoreApplication>

#include <cstdio>

namespace enthalpia::cli {
namespace {

bool write(std::FILE* stream, const QByteArray& bytes)
{
    const auto size = static_cast<std::size_t>(bytes.size());
    return std::fwrite(bytes.data(), 1, size, stream) == size && std::fflush(stream) == 0;
}

} // namespace

void printBytes(const QByteArray& bytes)
{
    if (!write(stdout, bytes)) {
        const QString cause = qt_error_string();
        throw std::runtime_error(QCoreApplication::translate("CommandLine", "Standard output cannot be written: %1.")
                                     .arg(cause)
                                     .toStdString());
    }
}

void printLine(const QString& line)
{
    printBytes(line.toUtf8() + '\n');
}

void printValue(const QString& key, double value, const QString& unit)
{
    constexpr int digits = 7;
    printLine(QString(key + " = " + editor::plainNumber(value, digits) + ' ' + unit).trimmed());
}

void printQuantity(const QString& key, double si, Quantity quantity)
{
    printValue(key, fromSi(si, quantity), QString::fromUtf8(unitSymbol(quantity)));
}

void printMessage(const QString& line)
{
    write(stderr, line.toUtf8() + '\n');
}

QString problemLine(const QString& file, const Problem& problem)
{
    const QString form = problem.severity == Problem::Severity::Error
                             ? QCoreApplication::translate("CommandLine", "%1: error: %2")
                             : QCoreApplication::translate("CommandLine", "%1: warning: %2");
    return form.arg(file, editor::toQString(problem));
}

bool hasError(const std::vector<Problem>& problems)
{
    return std::ranges::count(problems, Problem::Severity::Error, &Problem::severity) > 0;
}

} // namespace enthalpia::cli
