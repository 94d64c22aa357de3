#pragma once

#include "simcore/base/path.h"

#include <array>
#include <optional>

namespace enthalpia::lab {

struct World;

/// Where a change to the walls takes what lies within them. A point goes with the smallest outline around it, if that
/// wall has been shifted, turned, mirrored or stretched as a whole.
class Motions {
public:
    Motions(const World& earlier, const World& next);

    Vec2 destinationOf(Vec2 point) const;

    /// Nothing for a place that a vessel has left.
    std::optional<Vec2> sourceOf(Vec2 point) const;

    /// Whether a point of the earlier world lies within a wall that has changed its place or shape.
    bool isWithinChangedWall(Vec2 point) const;

private:
    /// It takes `from[i]` to `to[i]`, and is linear in between and beyond.
    struct Map {
        std::array<Vec2, 3> from;
        std::array<Vec2, 3> to;

        Vec2 operator()(Vec2 point) const;
    };

    struct Outline {
        const Path* path = nullptr;
        Vec2 low;
        Vec2 high;
        double area = 0.0;
        bool changed = false;
        std::optional<Map> map; ///< Into the other world, if it has moved as a whole.
    };

    static std::optional<Map> mapBetween(const std::vector<Vec2>& from, const std::vector<Vec2>& to);
    static std::vector<Outline> outlinesOf(const World& world, const World& other);
    static const Outline* around(const std::vector<Outline>& outlines, Vec2 point);

    // The smallest first. Unchanged ones are listed only near a changed one.
    std::vector<Outline> m_before;
    std::vector<Outline> m_after;
};

} // namespace enthalpia::lab
