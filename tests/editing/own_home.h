#pragma once

#include <QTemporaryDir>

namespace enthalpia::test {

/// Points the user's data and settings into a temporary folder, for this program and those that it starts.
class OwnHome {
public:
    OwnHome()
    {
        qputenv("XDG_DATA_HOME", path("Schüler/data").toUtf8());
        qputenv("XDG_CONFIG_HOME", path("Schüler/config").toUtf8());
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
};

} // namespace enthalpia::test
