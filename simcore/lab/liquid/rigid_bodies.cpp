#include "simcore/lab/liquid/rigid_bodies.h"

#include "simcore/lab/liquid/drag.h"

#include <limits>

namespace enthalpia::lab {
namespace {

// In cells.
constexpr double bondLength = 0.75;
constexpr double longestMove = 0.7;

constexpr std::size_t smallestBody = 3;

/// Of a full particle. With lighter ones for its arms, a body would have no inertia, and the least push would whirl it.
constexpr float smallestMember = 0.05F;

constexpr double friction = 0.3;
constexpr int contactRounds = 12;

/// The share of an overlap that a step takes back.
constexpr double pushOutGain = 0.2;

int rootOf(std::vector<int>& roots, int particle)
{
    while (roots[particle] != particle) {
        particle = roots[particle] = roots[roots[particle]];
    }
    return particle;
}

double massInCells(const Particles& particles, int particle)
{
    return 0.25 * particles.size[particle] * particles.density[particle] / waterDensity;
}

void weigh(RigidBody& body, const Particles& particles)
{
    const auto massOf = [&](int particle) { return massInCells(particles, particle); };
    double mass = 0.0;
    Vec2 moment;
    bool stuck = false;
    for (const RigidBody::Member& member : body.members) {
        mass += massOf(member.particle);
        moment = moment + particles.position(member.particle) * massOf(member.particle);
        stuck = stuck || particles.condition(member.particle).stuck;
    }
    body.centre = moment * (1.0 / mass);
    body.isPiece = particles.condition(body.members.front().particle).piece != 0;
    double inertia = 0.0;
    Twist momentum;
    for (auto& [particle, arm] : body.members) {
        arm = particles.position(particle) - body.centre;
        body.radius = std::max(body.radius, length(arm));
        inertia += massOf(particle) * dot(arm, arm);
        const Vec2 velocity = particles.velocity(particle);
        momentum = momentum + Twist{velocity, cross(arm, velocity)} * massOf(particle);
    }
    body.inverseMass = stuck ? 0.0 : 1.0 / mass;
    body.inverseInertia = stuck || inertia <= 0.0 ? 0.0 : 1.0 / inertia;
    body.motion = {momentum.velocity * body.inverseMass, momentum.spin * body.inverseInertia};
    if (stuck && body.isPiece) {
        body.motion.velocity = momentum.velocity * (1.0 / mass);
    }
}

double topSpeedOf(const RigidBody& body, const Twist& twist)
{
    return length(twist.velocity) + std::abs(twist.spin) * body.radius;
}

} // namespace

RigidBodies::RigidBodies(const Barriers& barriers, LiquidSettings settings)
    : m_barriers(barriers), m_settings(settings), m_walls(barriers), m_buckets(barriers.grid())
{
}

void RigidBodies::join(const Particles& particles)
{
    m_solids.clear();
    m_roots.resize(particles.count());
    std::vector<int> firstOfPiece;
    for (int i = 0; i < std::ssize(particles.tag); ++i) {
        const Condition& condition = particles.condition(i);
        if (!condition.isSolid() || particles.size[i] <= (condition.piece == 0 ? smallestMember : 0.0F)) {
            continue;
        }
        m_solids.push_back(i);
        m_roots[i] = i;
        if (const std::size_t piece = condition.piece; piece != 0) {
            firstOfPiece.resize(std::max(firstOfPiece.size(), piece + 1), -1);
            m_roots[i] = firstOfPiece[piece] = firstOfPiece[piece] < 0 ? i : firstOfPiece[piece];
        }
    }
    m_buckets.fill(particles, m_solids);
    const double bond = bondLength * m_barriers.grid().cell;
    m_buckets.forPairs([&](int a, int b) {
        const Vec2 at = particles.position(a);
        const Vec2 offset = particles.position(b) - at;
        if (dot(offset, offset) > bond * bond || particles.condition(a).piece + particles.condition(b).piece != 0) {
            return;
        }
        const int rootA = rootOf(m_roots, a);
        const int rootB = rootOf(m_roots, b);
        if (rootA != rootB && (!m_walls.any(at) || m_barriers.sees(at, at + offset))) {
            m_roots[std::max(rootA, rootB)] = std::min(rootA, rootB);
        }
    });
}

void RigidBodies::find(const Particles& particles)
{
    join(particles);
    m_bodies.clear();
    m_bodyOf.assign(particles.count(), -1);
    for (const int particle : m_solids) {
        int& body = m_bodyOf[rootOf(m_roots, particle)];
        if (body < 0) {
            body = static_cast<int>(m_bodies.size());
            m_bodies.emplace_back();
        }
        m_bodies[body].members.push_back({particle});
    }
    for (RigidBody& body : m_bodies) {
        weigh(body, particles);
    }
    std::erase_if(m_bodies,
                  [](const RigidBody& body) { return body.members.size() < smallestBody && !body.isFixed(); });
    std::ranges::fill(m_bodyOf, -1);
    for (std::size_t body = 0; body < m_bodies.size(); ++body) {
        for (const RigidBody::Member& member : m_bodies[body].members) {
            m_bodyOf[member.particle] = static_cast<int>(body);
        }
    }
}

void RigidBodies::accelerate(const Particles& particles, int particle, Vec2 change)
{
    RigidBody& body = m_bodies[m_bodyOf[particle]];
    const Vec2 impulse = change * massInCells(particles, particle);
    body.motion = body.motion + body.answerTo(impulse, particles.position(particle) - body.centre);
}

double RigidBodies::longestStep() const
{
    double speed = std::numeric_limits<double>::min();
    for (const RigidBody& body : m_bodies) {
        speed = std::max(speed, topSpeedOf(body, body.motion));
    }
    // It leaves room for what the step adds to the speed.
    return 0.7 * longestMove * m_barriers.grid().cell / speed;
}

/// Even the smallest keeps clear of the skin that a sweep would set it back from.
double RigidBodies::radiusOf(const Particles& particles, int particle) const
{
    return 0.25 * m_barriers.grid().cell * std::sqrt(std::clamp(particles.size[particle], 0.16F, 1.2F));
}

void RigidBodies::findContacts(const Particles& particles, double seconds)
{
    m_seconds = seconds;
    m_contacts.clear();
    const double cell = m_barriers.grid().cell;
    for (const int particle : m_solids) {
        const int body = m_bodyOf[particle];
        if (body < 0 || m_bodies[body].isFixed()) {
            continue;
        }
        const Vec2 at = particles.position(particle);
        for (const NearWalls::Touch& touch : m_walls.around(at, cell)) {
            m_contacts.push_back({body, -1, at, touch.normal, touch.distance - radiusOf(particles, particle)});
        }
    }
    if (m_bodies.size() < 2) {
        return;
    }
    m_buckets.forPairs([&](int a, int b) {
        const int body = m_bodyOf[a];
        const int other = m_bodyOf[b];
        if (body == other || body < 0 || other < 0 || (m_bodies[body].isFixed() && m_bodies[other].isFixed())) {
            return;
        }
        const Vec2 at = particles.position(a);
        const Vec2 away = at - particles.position(b);
        const double distance = length(away);
        if (distance > 0.0 && distance < cell && m_barriers.sees(at, at - away)) {
            const double gap = distance - radiusOf(particles, a) - radiusOf(particles, b);
            m_contacts.push_back({body, other, at - away * 0.5, away * (1.0 / distance), gap});
        }
    });
}

/// Sequential impulses (Catto, "Iterative dynamics with temporal coherence", 2005), without any bounce.
void RigidBodies::settle(Contact& contact, Twist RigidBody::* twist, double leastSpeed)
{
    RigidBody wall;
    RigidBody& body = m_bodies[contact.body];
    RigidBody& other = contact.other < 0 ? wall : m_bodies[contact.other];
    const Vec2 arm = contact.point - body.centre;
    const Vec2 otherArm = contact.point - other.centre;
    const auto reach = [&](Vec2 direction, double speed, double& impulse, double least, double most) {
        const double lack = speed - dot((body.*twist).at(arm) - (other.*twist).at(otherArm), direction);
        if (impulse == 0.0 && (most == 0.0 || (least == 0.0 && lack <= 0.0))) {
            return;
        }
        const Twist answer = body.answerTo(direction, arm);
        const Twist otherAnswer = other.answerTo(direction, otherArm);
        const double give = dot(answer.at(arm) + otherAnswer.at(otherArm), direction);
        const double added = std::clamp(impulse + lack / give, least, most) - impulse;
        impulse += added;
        body.*twist = body.*twist + answer * added;
        other.*twist = other.*twist + otherAnswer * -added;
    };
    reach(contact.normal, leastSpeed, contact.push, 0.0, std::numeric_limits<double>::infinity());
    const double grip = friction * std::max(contact.push + contact.load, 0.0);
    reach({-contact.normal.y, contact.normal.x}, 0.0, contact.rub, -grip, grip);
}

void RigidBodies::solveContacts(Twist RigidBody::* twist, double pushOut)
{
    for (Contact& contact : m_contacts) {
        contact.load += contact.push;
        contact.push = contact.rub = 0.0;
    }
    for (int round = 0; round < contactRounds; ++round) {
        for (Contact& contact : m_contacts) {
            // Ice may have frozen right up to the walls on both sides, and pushing it out would only jam it.
            const double gain = m_bodies[contact.body].isPiece ? pushOut : 0.0;
            settle(contact, twist, -contact.gap * (contact.gap > 0.0 ? 1.0 : gain) / m_seconds);
        }
    }
}

void RigidBodies::collide()
{
    solveContacts(&RigidBody::motion, 0.0);
}

void RigidBodies::move(Particles& particles)
{
    const double fastest = longestMove * m_barriers.grid().cell / m_seconds;
    const auto limited = [fastest](const RigidBody& body, const Twist& twist) {
        return twist * (fastest / std::max(fastest, topSpeedOf(body, twist)));
    };
    for (RigidBody& body : m_bodies) {
        const double kept = keptUnderDrag(m_settings.drag, body.motion.velocity, m_seconds);
        body.motion = body.isFixed() ? body.motion : limited(body, body.motion * kept);
    }
    collide();
    for (RigidBody& body : m_bodies) {
        body.drift = body.isFixed() ? body.motion : limited(body, body.drift + body.motion);
    }
    solveContacts(&RigidBody::drift, pushOutGain);
    for (const RigidBody& body : m_bodies) {
        // A rotation without trigonometry, which would round differently from one library to the next.
        const double half = 0.5 * body.drift.spin * m_seconds;
        const Vec2 turn = Vec2{1.0 - half * half, 2.0 * half} * (1.0 / (1.0 + half * half));
        const Vec2 centre = body.centre + body.drift.velocity * m_seconds;
        for (const auto& [particle, arm] : body.members) {
            const Vec2 turned{turn.x * arm.x - turn.y * arm.y, turn.y * arm.x + turn.x * arm.y};
            const Vec2 from = body.centre + arm;
            const bool mayHitAWall = !body.isFixed() && m_walls.any(from);
            particles.setPosition(particle,
                                  mayHitAWall ? m_barriers.sweep(from, centre + turned).end : centre + turned);
            particles.setVelocity(particle, body.motion.at(turned));
        }
    }
}

} // namespace enthalpia::lab
