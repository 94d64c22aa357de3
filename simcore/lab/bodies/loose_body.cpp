#include "simcore/lab/bodies/loose_body.h"

namespace enthalpia::lab {

LooseBody::LooseBody(double side, double density, double particleSpacing)
    : m_side(side), m_density(density),
      m_across(std::max(2, static_cast<int>(std::ceil(side / particleSpacing - 0.1)))),
      m_particleSize(static_cast<float>(std::pow(side / (m_across * particleSpacing), 2)))
{
}

void LooseBody::Pose::archive(const Archive& archive)
{
    for (Vec2* vector : {&centre, &axis, &velocity}) {
        archive.field("pose", vector->x);
        archive.field("pose", vector->y);
    }
    archive.field("spin", spin);
}

Vec2 LooseBody::pointAt(const Pose& pose, Vec2 local) const
{
    return pose.centre + (pose.axis * local.x + Vec2{-pose.axis.y, pose.axis.x} * local.y) * m_side;
}

Vec2 LooseBody::siteOf(int tag) const
{
    const int row = tag / m_across;
    return Vec2{tag - row * m_across + 0.5, row + 0.5} * (1.0 / m_across) - Vec2{0.5, 0.5};
}

bool LooseBody::contains(Vec2 point) const
{
    const Vec2 arm = point - m_pose.centre;
    return std::max(std::abs(dot(m_pose.axis, arm)), std::abs(cross(m_pose.axis, arm))) < 0.5 * m_side;
}

bool LooseBody::isPierced(const Barriers& barriers) const
{
    const double far = -siteOf(0).x;
    return !barriers.sees(pointAt({-far, -far}), pointAt({far, far})) ||
           !barriers.sees(pointAt({-far, far}), pointAt({far, -far}));
}

void LooseBody::becomeParticles(Particles& particles, std::uint16_t piece) const
{
    for (int tag = 0; tag < m_across * m_across; ++tag) {
        const Vec2 point = pointAt(siteOf(tag));
        const Vec2 arm = point - m_pose.centre;
        particles.add(point, m_pose.velocity + Vec2{-arm.y, arm.x} * m_pose.spin, m_particleSize,
                      static_cast<float>(m_density), tag);
        particles.setCondition(particles.count() - 1, {.frozen = 1.0F, .piece = piece});
    }
}

void LooseBody::follow(const Particles& particles, std::span<const std::size_t> own, const Barriers& barriers)
{
    const double share = 1.0 / static_cast<double>(own.size());
    Pose next{.axis = {}};
    for (const std::size_t i : own) {
        next.centre = next.centre + particles.position(i) * share;
        next.velocity = next.velocity + particles.velocity(i) * share;
    }
    double inertia = 0.0;
    for (const std::size_t i : own) {
        const Vec2 site = siteOf(particles.tag[i]);
        const Vec2 arm = particles.position(i) - next.centre;
        next.axis = next.axis + Vec2{dot(site, arm), cross(site, arm)};
        next.spin += cross(arm, particles.velocity(i));
        inertia += dot(arm, arm);
    }
    next.axis = next.axis * (1.0 / length(next.axis));
    next.spin /= inertia;
    // Where a wall has dented the lattice, the whole square must not reach through it.
    const bool fits = inertia > 0.0 && std::ranges::all_of(own, [&](std::size_t i) {
                          return barriers.sees(particles.position(i), pointAt(next, siteOf(particles.tag[i])));
                      });
    m_pose = fits ? next : Pose{m_pose.centre, m_pose.axis};
}

} // namespace enthalpia::lab
