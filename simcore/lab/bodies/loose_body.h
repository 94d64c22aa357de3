#pragma once

#include "simcore/lab/liquid/liquid_solver.h"

#include <span>

namespace enthalpia::lab {

/// A solid square that moves with the liquid. For each step it becomes a lattice of solid particles, which the liquid
/// solvers move as they move ice.
class LooseBody {
public:
    LooseBody(double side, double density, double particleSpacing);

    /// Where it is and how it moves.
    struct Pose {
        Vec2 centre;
        Vec2 axis{1.0, 0.0}; ///< Along its lower edge.
        Vec2 velocity;
        double spin = 0.0;

        void archive(const Archive& archive);
    };

    Pose& pose() { return m_pose; }
    const Pose& pose() const { return m_pose; }
    double side() const { return m_side; }
    int particlesAcross() const { return m_across; }

    /// From coordinates that run from −1/2 to 1/2 along its edges.
    Vec2 pointAt(Vec2 local) const { return pointAt(m_pose, local); }
    bool contains(Vec2 point) const;

    /// Whether a wall runs through it.
    bool isPierced(const Barriers& barriers) const;

    /// Appends its particles, with tags that count from 0.
    void becomeParticles(Particles& particles, std::uint16_t piece) const;

    /// Takes the pose of its `own` particles.
    void follow(const Particles& particles, std::span<const std::size_t> own, const Barriers& barriers);

private:
    Vec2 pointAt(const Pose& pose, Vec2 local) const;
    Vec2 siteOf(int tag) const;

    double m_side;
    double m_density;
    int m_across;
    float m_particleSize;
    Pose m_pose;
};

} // namespace enthalpia::lab
