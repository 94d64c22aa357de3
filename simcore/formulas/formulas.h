#pragma once

#include "simcore/model/model.h"

/// Quantities that follow from other readings. The models themselves know nothing of them.
namespace enthalpia::formulas {

/// The kind `formula`: a caption with the channel `value`.
ItemKind formulaKind();

bool isExpression(const Property& property);

/// A model that `make` builds from the scene without its formulas, and that reads and shows them too.
std::unique_ptr<Model> withFormulas(const Scene& scene, std::unique_ptr<Model> (*make)(const Scene&));

} // namespace enthalpia::formulas
