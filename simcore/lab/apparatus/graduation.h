#pragma once

#include "simcore/base/path.h"
#include "simcore/model/frame.h"

namespace enthalpia::lab {

/// m² within the outline and below that height.
double areaBelow(const std::vector<Vec2>& outline, double level);

/// The nearest of 1, 2, 5, 10, 20 and so on.
double roundNumberNear(double number);

/// The marks of a true scale, up to the lower end of the rim, for a vessel of any shape. Each is a symbol on the left
/// wall whose size is its length and the height from the mark below. Its look is "scale", or "scale 500 mL".
std::vector<Symbol> graduationOf(const Path& outline, double depth);

} // namespace enthalpia::lab
