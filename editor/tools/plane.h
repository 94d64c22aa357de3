#pragma once

#include "editor/editing/shapes.h"

/// Small pieces of plane geometry.
namespace enthalpia::editor::plane {

using Line = std::vector<Vec2>;

Bounds between(Vec2 corner, Vec2 opposite);
bool contains(const Bounds& bounds, Vec2 point);
Line rimOf(const Bounds& bounds);

Vec2 clamped(Vec2 point, const Bounds& bounds);

/// The least shift that brings `bounds` into a scene of `size`.
Vec2 shiftInto(const Bounds& bounds, Vec2 size);

Line shifted(Line line, Vec2 shift);
bool isClosed(const Line& line);

/// The piece of a line, which may be a single point, that comes closest to `point`.
Segment segmentNear(const Line& line, Vec2 point);
double distanceTo(const Line& line, Vec2 point);

double angleOf(Vec2 direction); ///< rad, anticlockwise from the x axis

} // namespace enthalpia::editor::plane
