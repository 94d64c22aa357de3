#pragma once

#include "simcore/lab/picture.h"

namespace enthalpia::lab {

/// A wall that stands open. A dashed line marks its place. An upright door has swung towards the viewer, and any other
/// wall has been lifted out.
void drawOpen(WallShape wall, Vec2 sceneSize, Picture& picture);

} // namespace enthalpia::lab
