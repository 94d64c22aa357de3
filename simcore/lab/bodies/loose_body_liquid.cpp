// What a loose body does to the liquid after a step, whichever solver took it.
#include "simcore/lab/bodies/loose_body.h"

#include <limits>

namespace enthalpia::lab {

/// By the edge that a move has come in through; or if it began inside, by the nearest that no wall blocks.
std::optional<LooseBody::Exit> LooseBody::exitFor(Vec2 from, Vec2 to, const Barriers& barriers) const
{
    const double margin = Barriers::skin * barriers.grid().cell;
    const bool endsInside = m_outline.encloses(to);
    const bool beganInside = m_outline.encloses(from);
    // A particle that only cuts a corner of a loose body does no harm.
    if (!endsInside && (beganInside || !m_goal)) {
        return std::nullopt;
    }
    std::optional<Exit> best;
    double least = std::numeric_limits<double>::infinity();
    const std::vector<Vec2>& corners = m_outline.points();
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Segment edge{corners[i - 1], corners[i]};
        const Vec2 along = edge.to - edge.from;
        const Vec2 outwards = Vec2{along.y, -along.x} * (1.0 / length(along));
        const Vec2 at = edge.at(edge.closestTo(to)) + outwards * margin;
        const double before = dot(from - edge.from, outwards);
        const double after = dot(to - edge.from, outwards);
        const bool enters = before >= 0.0 && after < 0.0 &&
                            cross(to - from, edge.from - from) * cross(to - from, edge.to - from) <= 0.0;
        const double rank = beganInside ? length(at - to) : before / (before - after);
        if (rank < least && (beganInside ? !barriers.sweep(m_pose.inScene(to), m_pose.inScene(at)).touched : enters)) {
            least = rank;
            best = {at, outwards};
        }
    }
    return best;
}

void LooseBody::keepOut(Particles& particles, std::span<const Vec2> starts, const Barriers& barriers) const
{
    for (std::size_t i = 0; i < particles.count(); ++i) {
        const Vec2 from = m_earlier.inBody(starts[particles.tag[i]]);
        const Vec2 to = m_pose.inBody(particles.position(i));
        if (std::max(from.x, to.x) < m_bounds.from.x || std::min(from.x, to.x) > m_bounds.to.x ||
            std::max(from.y, to.y) < m_bounds.from.y || std::min(from.y, to.y) > m_bounds.to.y ||
            particles.condition(i).isSolid()) {
            continue;
        }
        if (const std::optional<Exit> exit = exitFor(from, to, barriers)) {
            const Vec2 end = barriers.sweep(particles.position(i), m_pose.inScene(exit->at)).end;
            const Vec2 outwards = m_pose.turned(exit->outwards);
            const double approach = dot(m_pose.velocityAt(end) - particles.velocity(i), outwards);
            particles.setPosition(i, end);
            particles.setVelocity(i, particles.velocity(i) + outwards * std::max(approach, 0.0));
        }
    }
}

} // namespace enthalpia::lab
