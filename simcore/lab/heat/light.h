#pragma once

#include "simcore/base/vec2.h"

#include <map>
#include <span>
#include <vector>

namespace enthalpia::lab {

struct Surface;
struct World;

/// A straight ray of a lamp's light through the scene. It is not bent, and what is reflected is not followed.
class Ray {
public:
    /// All solids must be in place. `direction` is of length 1, and `loose` lists the surfaces that move.
    Ray(const World& world, Vec2 origin, Vec2 direction, std::span<const int> loose);

    /// Looks again at where the loose surfaces are.
    void follow(const World& world, std::span<const int> loose);

    Vec2 direction() const { return m_direction; }

    /// m to where nothing of it is left, or to the scene's edge.
    double reach() const { return m_reach; }

    /// Adds to `absorbed` the watts that each body of the heat step takes from it, and returns those that it loses by
    /// reflection in that compartment.
    double shine(const World& world, double watts, int compartment, std::map<int, double>& absorbed) const;

private:
    struct Hit {
        double distance = 0.0;
        int body = -1;
        int compartment = 0;
        double absorbed = 0.0;
        double passed = 0.0;
    };

    struct Stretch {
        int gridCell = 0;
        double from = 0.0;
        double to = 0.0;
    };

    double distanceTo(const Segment& segment) const;
    void addHit(const World& world, const Surface& surface);
    void findFixedHits(const World& world, std::span<const int> loose);
    void endAtFirstShade();
    void findStretches(const World& world);

    Vec2 m_origin;
    Vec2 m_direction;
    double m_reach = 0.0;
    std::vector<Hit> m_hits;
    double m_fixedReach = 0.0;
    std::vector<Hit> m_fixedHits;
    std::vector<Stretch> m_stretches; ///< Through the liquid's grid.
};

} // namespace enthalpia::lab
