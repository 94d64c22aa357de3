#pragma once

#include "app/data/columns.h"

#include <QSplitter>

class QListWidget;
class QTableView;

namespace enthalpia::app {

class DataTable;
class Desk;

/// The list of all readings, from which they are dragged into charts, and the table beside it.
class DataPanel : public QSplitter {
    Q_OBJECT

public:
    explicit DataPanel(Desk& desk);

    DataTable& table() const { return *m_table; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* createList();
    QWidget* createTable();
    QLayout* createControls(QWidget& page, const QTableView& view);
    void listReadings();

    Desk* m_desk;
    DataTable* m_table;
    QListWidget* m_list;
    std::vector<Column> m_listed;
};

} // namespace enthalpia::app
