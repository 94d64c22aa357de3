#pragma once

#include "simcore/model/model.h"

#include <QString>

namespace enthalpia::editor {

/// Something that the palette offers: a kind, a preset, ready-made or the user's own apparatus, or a pointer action.
struct Offer {
    enum class Sort { Part, Apparatus, OwnApparatus, Action };

    Sort sort = Sort::Part;
    QString key; ///< Unique among a model's offers. Its icon is ":/icons/parts/KEY.svg".
    QString label;
    QString help;
    Shelf shelf = Shelf::None; ///< None for an action.

    /// What can be chosen before placing it, as an item without geometry. Its kind is null if there is no choice.
    Item options;
};

/// In the palette's order, and in the present language.
std::vector<Offer> offersOf(const ModelKind& model);

/// Puts an apparatus into the scene as one group, with the middle of its foot at `place`. Returns the group's id.
/// Its builder gets `place` as the choice `position`, so that a stopper can seat itself. Throws InputError.
std::string placeApparatus(Scene& scene, const ModelKind& model, const Offer& offer, Vec2 place);

/// Keeps these items among the user's own apparatus, or takes one away again. Both throw FileError.
void saveOwnApparatus(const Scene& scene, const std::vector<std::string>& ids, const QString& name);
void removeOwnApparatus(const ModelKind& model, const Offer& offer);

/// The scene of one of the model's starts. An edit of the key `kind` adds an item of that kind.
Scene newScene(const ModelKind& model, const Start& start);

} // namespace enthalpia::editor
