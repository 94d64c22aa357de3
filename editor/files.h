#pragma once

#include "simcore/base/text.h"

#include <QByteArray>
#include <QString>

namespace enthalpia::editor {

/// An InputError that has to do with a file. `errorText` in messages.h puts the path in front.
class FileError : public InputError {
public:
    FileError(const InputError& cause, QString path) : InputError(cause), m_path(std::move(path)) {}

    const QString& path() const { return m_path; }

private:
    QString m_path;
};

/// Returns what `work` returns. An InputError from it is thrown again as being about that file.
template <typename Work>
auto inFile(const QString& path, Work work)
{
    try {
        return work();
    } catch (const InputError& error) {
        throw FileError(error, path);
    }
}

/// Throws FileError, also for a file of more than `mostBytes`.
QByteArray readFile(const QString& path, qint64 mostBytes);

/// Replaces the file in one go, or leaves it as it was. Throws FileError.
void writeFile(const QString& path, const QByteArray& bytes);

/// Throws the FileError that `writeFile` would meet on opening the file. Changes nothing.
void checkWritable(const QString& path);

} // namespace enthalpia::editor
