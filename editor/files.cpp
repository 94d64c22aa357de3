#include "editor/files.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace enthalpia::editor {
namespace {

[[noreturn]] void throwUnwritable(const QFileDevice& file)
{
    throw FileError({SIM_TEXT("Files", "The file cannot be written: %1."), {file.errorString().toStdString()}},
                    file.fileName());
}

/// A pipe or a device is written to, never replaced.
bool isStream(const QString& path)
{
    const QFileInfo info(path);
    return info.exists() && !info.isFile() && !info.isDir();
}

} // namespace

QByteArray readFile(const QString& path, qint64 mostBytes)
{
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly) && file.size() <= mostBytes) {
        bytes = file.read(mostBytes + 1);
    }
    if (file.error() != QFileDevice::NoError) {
        throw FileError({SIM_TEXT("Files", "The file cannot be read: %1."), {file.errorString().toStdString()}}, path);
    }
    if (std::max<qint64>(file.size(), bytes.size()) > mostBytes) {
        throw FileError({SIM_TEXT("Files", "The file is larger than the limit of %1 MB."), {mostBytes / 1e6}}, path);
    }
    bytes.squeeze();
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    if (isStream(path)) {
        QFile stream(path);
        if (!stream.open(QIODevice::WriteOnly) || stream.write(bytes) != bytes.size() || !stream.flush()) {
            throwUnwritable(stream);
        }
        return;
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit()) {
        throwUnwritable(file);
    }
}

void checkWritable(const QString& path)
{
    QSaveFile file(path);
    if (!isStream(path) && !file.open(QIODevice::WriteOnly)) {
        throwUnwritable(file);
    }
}

} // namespace enthalpia::editor
