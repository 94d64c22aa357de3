#pragma once

#include "simcore/base/text.h"
#include "simcore/scene/units.h"

#include <QString>

/// Results go to standard output and messages to standard error, both as UTF-8.
namespace enthalpia::cli {

constexpr int exitSuccess = 0;
constexpr int exitFailure = 1; ///< A run or a check has failed.
constexpr int exitBadInput = 2;

/// These throw std::runtime_error if the output is closed or its disk is full.
void printBytes(const QByteArray& bytes);
void printLine(const QString& line = {});

/// "key = value unit", the same in any locale.
void printValue(const QString& key, double value, const QString& unit);
void printQuantity(const QString& key, double si, Quantity quantity); ///< In the default unit.

void printMessage(const QString& line);

/// "still.elab: warning: pipe: ..."
QString problemLine(const QString& file, const Problem& problem);
bool hasError(const std::vector<Problem>& problems);

} // namespace enthalpia::cli
