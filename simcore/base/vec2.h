#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace enthalpia {

/// A point or direction in the scene, in metres: x to the right, y up, from the bottom left corner.
struct Vec2 {
    double x = 0.0;
    double y = 0.0;

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr bool operator==(Vec2 a, Vec2 b) = default;
};

constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

constexpr double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

inline double length(Vec2 a)
{
    return std::sqrt(dot(a, a));
}

/// The area of a circle, such as a pipe's bore.
constexpr double crossSection(double diameter)
{
    return std::numbers::pi / 4.0 * diameter * diameter;
}

struct Segment {
    Vec2 from;
    Vec2 to;

    Vec2 at(double fraction) const { return from + (to - from) * fraction; }

    /// The fraction along the segment at which it comes closest to `point`.
    double closestTo(Vec2 point) const
    {
        const Vec2 along = to - from;
        const double squared = dot(along, along);
        return squared > 0.0 ? std::clamp(dot(point - from, along) / squared, 0.0, 1.0) : 0.0;
    }

    double distanceTo(Vec2 point) const { return length(point - at(closestTo(point))); }
};

} // namespace enthalpia
