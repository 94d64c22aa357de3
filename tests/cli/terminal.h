#pragma once

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

/// Fails unless the program ended with that exit code, and shows what it printed if so.
#define VERIFY_EXIT(result, code) QCOMPARE((result).unlessExitCode(code), QString())

namespace enthalpia::test {

/// An empty folder with no display, in which the program is started.
class Terminal {
public:
    struct Result {
        int exitCode = -1; ///< -1 for a crash
        QString out;
        QString err;

        QString unlessExitCode(int expected) const
        {
            return exitCode == expected ? QString() : QString("exit %1: ").arg(exitCode) + err + out;
        }

        /// The number in the line "key = number unit".
        double value(const QString& key) const
        {
            return QString('\n' + out).section('\n' + key + " = ", 1).simplified().section(' ', 0, 0).toDouble();
        }
    };

    /// `line` is split at spaces, except within quotation marks.
    Result run(const QString& line, const QString& locale = "C") const
    {
        QProcessEnvironment environment;
        environment.insert("HOME", m_folder.path());
        environment.insert("XDG_RUNTIME_DIR", m_folder.path());
        environment.insert("LC_ALL", locale);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(ENTHALPIA_PROGRAM, QProcess::splitCommand(line));
        const bool ended = process.waitForFinished(200000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QByteArray read(const QString& name) const
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    bool write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
    }

private:
    QTemporaryDir m_folder;
};

} // namespace enthalpia::test
