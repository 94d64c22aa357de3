#pragma once

#include "editor/tools/toolbox.h"

#include <QWidget>

class QLineEdit;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace enthalpia::editor {

/// The model's offers by shelf, with a search. A click picks one up; it can also be dragged into the scene.
class PartsPalette : public QWidget {
    Q_OBJECT

public:
    PartsPalette(Workbench& bench, Toolbox& toolbox);

    /// Puts the cursor into the search field.
    void startSearch();

    /// Has the palettes of all windows list the user's own apparatus again.
    static void reloadAll();

signals:
    void picked();
    void refused(const QString& cause);

private:
    static QString shelfName(const Offer& offer);
    void reload();
    void filter();
    void pick(const QTreeWidgetItem* entry);
    void pickBestMatch();
    void markOffer();
    void removeOwn();

    Workbench* m_bench;
    Toolbox* m_toolbox;
    QLineEdit* m_search;
    QTreeWidget* m_shelves;
    QPushButton* m_remove;
    std::vector<Offer> m_offers;
    std::vector<QTreeWidgetItem*> m_entries; ///< One for each offer.
};

} // namespace enthalpia::editor
