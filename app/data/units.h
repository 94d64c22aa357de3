#pragma once

#include <QObject>

class QMenu;

namespace enthalpia::app {

/// Keeps chosenUnits() as the user's settings have them, for all windows.
class Units : public QObject {
    Q_OBJECT

public:
    static Units& instance();

    /// Reads the settings.
    void load();
    void fillMenu(QMenu& menu);

signals:
    void changed();

private:
    void addChoice(QMenu& menu, const QString& key, const QString& title, const QStringList& texts);
};

} // namespace enthalpia::app
