#pragma once

#include "simcore/base/vec2.h"

#include <limits>

namespace enthalpia::gas {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr double noReading = std::numeric_limits<double>::quiet_NaN();

constexpr Vec2 leftOf(Vec2 direction)
{
    return {-direction.y, direction.x};
}

/// An upright rectangle, empty at first.
struct Box {
    Vec2 low{never, never};
    Vec2 high{-never, -never};

    static Box around(Vec2 a, Vec2 b)
    {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    void add(Vec2 point)
    {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }

    Box grown(double margin) const { return {low - Vec2{margin, margin}, high + Vec2{margin, margin}}; }
    Vec2 size() const { return high - low; }
    double area() const { return size().x * size().y; }

    /// Without branches, because molecules come in no order.
    bool contains(Vec2 point) const
    {
        return std::min({point.x - low.x, high.x - point.x, point.y - low.y, high.y - point.y}) >= 0.0;
    }
};

/// A molecule as it was at its last event. Its path from there is known, so nothing needs to move it in between.
struct Molecule {
    Vec2 position;
    Vec2 velocity;
    double since = 0.0;

    Molecule at(double time, double gravity) const
    {
        const double span = time - since;
        const double loss = gravity * span;
        return {{position.x + velocity.x * span, position.y + (velocity.y - 0.5 * loss) * span},
                {velocity.x, velocity.y - loss},
                time};
    }

    /// Holds its path from `since` to `time`.
    Box pathUntil(double time, double gravity) const
    {
        const double span = time - since;
        Box box = Box::around(position, at(time, gravity).position);
        box.high.y += 0.125 * gravity * span * span;
        return box;
    }
};

} // namespace enthalpia::gas
