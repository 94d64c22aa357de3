#pragma once

#include "simcore/model/model.h"

#include <functional>

/// What all models do alike with their items.
namespace enthalpia {

/// `readout`, which shows channels as numbers in the scene, followed by `commonKinds()`.
std::vector<ItemKind> labellingKinds();

/// Gives the kind and the value of the channel "id.key".
using ChannelReader = std::function<std::pair<const ChannelKind*, double>(const std::string&)>;

/// Of a note or a readout.
Caption captionOf(const Item& item, const ChannelReader& read);

/// Of all notes and readouts in the scene of `model`.
std::vector<Caption> captionsOf(const Scene& scene, const Model& model);

/// Throws InputError for an item with a point outside a world of that size.
void checkAllAreInside(const Scene& scene, Vec2 size);

} // namespace enthalpia
