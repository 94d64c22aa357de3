#include "simcore/lab/liquid/crowd.h"

#include <numeric>

namespace enthalpia::lab {

void Crowd::feelWalls(int place, Vec2 position)
{
    // Half a spacing from a wall, these give what the lattice beyond it would.
    constexpr float weight = 1.68F;
    constexpr float nearWeight = 1.4F;
    const double cell = m_barriers.grid().cell;
    Member& member = m_members[place];
    for (const NearWalls::Touch& touch : m_walls.around(position, wallReach * cell)) {
        const auto distance = static_cast<float>(touch.distance / cell);
        const float closeness = 1.0F - distance / wallReach;
        member.clearance = std::min(member.clearance, distance);
        member.density += weight * closeness * closeness;
        member.nearDensity += nearWeight * closeness * closeness * closeness;
        m_wallPairs.push_back(
            {place, weight * closeness / wallReach, nearWeight * closeness * closeness / wallReach, touch.normal});
    }
}

void Crowd::locate(const Particles& particles)
{
    m_wallPairs.clear();
    const auto perCell = static_cast<float>(1.0 / m_barriers.grid().cell);
    for (int place = 0; place < std::ssize(m_points); ++place) {
        const int i = order()[place];
        m_points[place] = {particles.x[i] * perCell, particles.y[i] * perCell};
        const float size = particles.size[i];
        m_members[place] = {particles.condition(i).isSolid() ? solidWeight * size : size, size, 0.0F, wallReach};
        if (m_walls.any(particles.position(i))) {
            feelWalls(place, particles.position(i));
        }
    }
}

/// Without a branch, which the processor would guess wrong for every third candidate.
void Crowd::pairUp(int place)
{
    const std::array<Buckets::Range, 2> ranges = m_buckets.after(place);
    int next = m_firstPair[place];
    const std::size_t most = next + (ranges[0].end - ranges[0].first) + (ranges[1].end - ranges[1].first) + 1;
    if (m_pairs.size() < most) {
        m_pairs.resize(2 * most);
    }
    const Point own = m_points[place];
    const Point* points = m_points.data();
    Pair* pairs = m_pairs.data();
    for (const Buckets::Range range : ranges) {
        for (int other = range.first; other < range.end; ++other) {
            const float x = points[other].x - own.x;
            const float y = points[other].y - own.y;
            pairs[next].other = other;
            next += static_cast<int>(x * x + y * y < 1.0F);
        }
    }
    m_firstPair[place + 1] = next;
}

void Crowd::partAtWalls(int place, const Particles& particles)
{
    const Vec2 at = particles.position(order()[place]);
    if (m_barriers.segments().empty() || !m_walls.any(at)) {
        return;
    }
    const auto isHidden = [&](const Pair& pair) {
        const bool mayBe = std::min(m_members[place].clearance, m_members[pair.other].clearance) < wallReach;
        return mayBe && !m_barriers.sees(at, particles.position(order()[pair.other]));
    };
    const std::span pairs(m_pairs.data() + m_firstPair[place], m_pairs.data() + m_firstPair[place + 1]);
    m_firstPair[place + 1] -= static_cast<int>(std::ranges::remove_if(pairs, isHidden).size());
}

void Crowd::measure()
{
    Member* members = m_members.data();
    const Point* points = m_points.data();
    for (std::size_t place = 0; place < m_points.size(); ++place) {
        const Point at = points[place];
        Member own = members[place];
        for (Pair& pair : std::span(m_pairs.data() + m_firstPair[place], m_pairs.data() + m_firstPair[place + 1])) {
            // The offset parts particles that lie on one spot.
            const float x = points[pair.other].x - at.x + 1e-6F;
            const float y = points[pair.other].y - at.y;
            const float distance = std::sqrt(x * x + y * y + 1e-14F);
            const float beyond = 1.0F - distance;
            const float closeness = 0.5F * (beyond + std::abs(beyond));
            const float squared = closeness * closeness;
            Member& member = members[pair.other];
            own.density += member.size * squared;
            own.nearDensity += member.size * squared * closeness;
            member.density += own.size * squared;
            member.nearDensity += own.size * squared * closeness;
            const float perDistance = 1.0F / distance;
            pair = {pair.other, closeness, x * perDistance, y * perDistance};
        }
        members[place] = own;
    }
}

void Crowd::find(const Particles& particles)
{
    const auto count = static_cast<int>(particles.count());
    m_everyone.resize(count);
    std::iota(m_everyone.begin(), m_everyone.end(), 0);
    m_buckets.fill(particles, m_everyone);
    m_points.resize(count);
    m_members.resize(count);
    m_firstPair.resize(count + 1);
    locate(particles);
    for (int place = 0; place < count; ++place) {
        pairUp(place);
        partAtWalls(place, particles);
    }
    measure();
}

void Crowd::follow(const Particles& particles)
{
    locate(particles);
    measure();
}

} // namespace enthalpia::lab
