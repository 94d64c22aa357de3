#pragma once

#include "simcore/scene/scene.h"

#include <QIcon>

/// What users see of items: their names and icons, and their own words shown as they are.
namespace enthalpia::editor {

/// Its label, or else its kind with what sets its id apart: "Wall 2".
QString displayName(const Item& item);

/// "Burner, Power: ...", with names where `enthalpia check` has ids and keys.
QString problemText(const Problem& problem, const Scene& scene);

/// The icon of a kind or an offer, or that of its shelf if it has none.
QIcon partIcon(const QString& key, Shelf shelf);
QIcon partIcon(const ItemKind& kind);

/// `text` with other words in the language that is shown. Translations stay, unless the words are empty.
LocalText reworded(LocalText text, const QString& words);

/// For a tool tip, which would take tags for formatting, and for a menu or a button, which would swallow "&".
QString plainTip(const QString& text);
QString withoutMnemonic(QString text);

} // namespace enthalpia::editor
