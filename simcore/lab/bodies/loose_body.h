#pragma once

#include "simcore/base/path.h"
#include "simcore/lab/liquid/liquid_solver.h"

#include <span>

namespace enthalpia::lab {

/// A solid of any outline that moves with the liquid, or that is driven through it. For each step it becomes a lattice
/// of solid particles, which every liquid solver moves as it moves ice: see RigidBodies.
class LooseBody {
public:
    /// The `outline` runs anticlockwise, in the body's own coordinates. Those are metres.
    LooseBody(std::vector<Vec2> outline, double density, double particleSpacing);

    static std::vector<Vec2> rectangle(Vec2 size); ///< Around the origin.

    /// Where its origin is and how it moves.
    struct Pose {
        Vec2 centre;
        Vec2 axis{1.0, 0.0}; ///< Its own x axis.
        Vec2 velocity;
        double spin = 0.0;

        Vec2 turned(Vec2 own) const { return axis * own.x + Vec2{-axis.y, axis.x} * own.y; }
        Vec2 inScene(Vec2 own) const { return centre + turned(own); }
        Vec2 inBody(Vec2 point) const { return {dot(axis, point - centre), cross(axis, point - centre)}; }
        Vec2 velocityAt(Vec2 point) const { return velocity + Vec2{centre.y - point.y, point.x - centre.x} * spin; }

        void archive(const Archive& archive);
    };

    Pose& pose() { return m_pose; }
    const Pose& pose() const { return m_pose; }
    int particlesAcross() const { return m_across; }
    double area() const { return m_area; }
    Vec2 centreOfMass() const;

    /// In the scene, and closed.
    std::vector<Vec2> outline() const;
    bool contains(Vec2 point) const { return m_outline.encloses(m_pose.inBody(point)); }

    /// Moves this share of its mass into what lies below `level` of its own coordinates.
    void addBallast(double share, double level);

    /// Makes it a moving wall, whose origin goes to `goal` in the next step whatever pushes it.
    void driveTo(Vec2 goal) { m_goal = goal; }

    /// Whether a wall runs through it.
    bool isPierced(const Barriers& barriers) const;

    /// Appends its particles for a step of `seconds`, with tags that count from 0.
    void becomeParticles(Particles& particles, std::uint16_t piece, double seconds);

    /// Takes the pose of its `own` particles.
    void follow(const Particles& particles, std::span<const std::size_t> own, const Barriers& barriers);

    /// After that, puts back the liquid that has got into it or through it. `starts` are the positions before the
    /// step, by tag.
    void keepOut(Particles& particles, std::span<const Vec2> starts, const Barriers& barriers) const;

private:
    struct Site {
        Vec2 at;
        float size = 0.0F;
        float density = 0.0F;
    };

    /// On the outline, in the body's coordinates.
    struct Exit {
        Vec2 at;
        Vec2 outwards;
    };

    static Segment boundsOf(const std::vector<Vec2>& points);
    void laySites(double density, double particleSpacing);
    std::optional<Exit> exitFor(Vec2 from, Vec2 to, const Barriers& barriers) const;

    Path m_outline;
    Segment m_bounds; ///< From the lower left to the upper right.
    int m_across = 0;
    double m_area = 0.0;
    std::vector<Site> m_sites;
    Pose m_pose;
    Pose m_earlier;
    std::optional<Vec2> m_goal;
};

} // namespace enthalpia::lab
