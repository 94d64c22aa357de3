#include "simcore/gas/discs.h"

#include "simcore/gas/free_flight.h"

#include <numeric>
#include <utility>

namespace enthalpia::gas {
namespace {

// In mean distances between discs. They only affect the speed, and were found by timing.
constexpr double cellSize = 2.2;
constexpr double windowReach = 1.8;

constexpr int mostCollisions = 100; ///< Of one molecule in one window.

} // namespace

bool Discs::advance(std::span<Species> species, Enclosure& enclosure, double gravity, double from, double to,
                    Tally& tally)
{
    m_enclosure = &enclosure;
    m_tally = &tally;
    m_gravity = gravity;
    m_jammed = false;
    constexpr double mostWindows = 1e5;
    const double windows = std::clamp(std::ceil((to - from) / layGrid(species, from)), 1.0, mostWindows);
    gatherByCell(species, from);
    m_windowsPerSecond = windows / (to - from);
    m_end = from;
    for (int window = 1; window <= windows; ++window) {
        m_start = m_end;
        m_end = std::lerp(from, to, window / windows);
        runWindow();
    }
    return !m_jammed;
}

/// Returns the length of a window.
double Discs::layGrid(std::span<Species> species, double time)
{
    Box box;
    double squaredSpeeds = 0.0;
    double diameters = 0.0;
    double count = 0.0;
    for (Species& each : species) {
        for (const Molecule& molecule : each.molecules) {
            const Molecule now = molecule.at(time, m_gravity);
            box.add(now.position);
            squaredSpeeds += dot(now.velocity, now.velocity);
        }
        count += each.molecules.size();
        diameters += 2.0 * each.radius * each.molecules.size();
        each.forgetDueHits();
    }
    const Segment top = m_enclosure->edges().front().segment;
    box = box.grown(0.01 * length(top.to - top.from));
    const double spacing = std::sqrt(box.area() / count);
    m_grid.lay(box, cellSize * spacing);

    // Looking further ahead than a disc flies freely is wasted.
    const double freePath = spacing * spacing / (std::numbers::sqrt2 * 2.0 * diameters / count);
    return std::clamp(0.7 * freePath, 0.3 * spacing, windowReach * spacing) / std::sqrt(squaredSpeeds / count);
}

void Discs::gatherByCell(std::span<Species> species, double time)
{
    const auto cellOf = [&](const Molecule& molecule) { return m_grid.cellAt(molecule.at(time, m_gravity).position); };
    m_cellStarts.assign(m_grid.cellCount() + 1, 0);
    for (const Species& each : species) {
        for (const Molecule& molecule : each.molecules) {
            ++m_cellStarts[cellOf(molecule) + 1];
        }
    }
    std::partial_sum(m_cellStarts.begin(), m_cellStarts.end(), m_cellStarts.begin());
    m_discs.resize(m_cellStarts.back());
    for (Species& each : species) {
        for (Molecule& molecule : each.molecules) {
            m_discs[m_cellStarts[cellOf(molecule)]++] = {molecule, &molecule, &each};
        }
    }
}

void Discs::runWindow()
{
    m_grid.clear();
    m_events.open(m_start, m_end, m_discs.size() / 12 + 1);
    for (int disc = 0; disc < std::ssize(m_discs); ++disc) {
        m_discs[disc].turns = 0;
        startLeg(disc, m_start);
    }
    const auto isValid = [this](const Event& event) {
        return m_discs[event.disc].turns == event.turns &&
               (event.other < 0 || m_discs[event.other].turns == event.otherTurns);
    };
    m_events.drain(isValid, [this](const Event& event) { handle(event); });
}

void Discs::handle(const Event& event)
{
    Disc& disc = m_discs[event.disc];
    if (event.other < 0) {
        const int code = -1 - event.other;
        m_enclosure->bounce(disc.molecule, *disc.species, {event.time, code / 2, code % 2 == 1}, *m_tally);
        noteTurn(event.disc);
        startLeg(event.disc, event.time);
    } else if (collide(disc, m_discs[event.other], event.time)) {
        noteTurn(event.disc);
        noteTurn(event.other);
        startLeg(event.disc, event.time);
        startLeg(event.other, event.time);
    }
}

void Discs::noteTurn(int disc)
{
    Disc& turned = m_discs[disc];
    if (++turned.turns >= mostBounces) {
        turned.molecule.since = m_end;
    }
    *turned.original = turned.molecule;
    turned.species->noteTurn(*turned.original);
}

void Discs::startLeg(int disc, double time)
{
    const Disc& flying = m_discs[disc];
    const Molecule now = flying.molecule.at(time, m_gravity);
    const double radius = flying.species->radius;
    const Box swept = now.pathUntil(m_end, m_gravity).grown(radius);
    if (flying.turns < mostBounces && (!m_enclosure->pistons().empty() || m_enclosure->walls().mayReach(swept))) {
        findWall(disc, now);
    }
    if (flying.turns >= (flying.species->isParticle ? mostBounces : mostCollisions)) {
        m_jammed = true;
        return;
    }
    const Molecule origin = flying.molecule.at(m_start, m_gravity);
    int latest = disc;
    m_grid.file(
        {disc, origin.position, origin.velocity * (m_end - m_start), radius, (time - m_start) * m_windowsPerSecond},
        swept, [&](int other) {
            if (other != disc && other != std::exchange(latest, other)) {
                foreseeCollision(disc, now, other);
            }
        });
}

void Discs::findWall(int disc, const Molecule& now)
{
    const Walls& walls = m_enclosure->walls();
    const double radius = m_discs[disc].species->radiusAtWalls();
    Hit hit = radius > 0.0 ? walls.nextHitOfParticle(now, m_gravity, radius) : walls.firstHit(now, m_gravity, m_end);
    if (!m_enclosure->pistons().empty()) {
        m_enclosure->meetPistons(now, radius, hit);
    }
    if (hit.time <= m_end) {
        m_events.add({hit.time, disc, -1 - 2 * hit.wall - (hit.onEnd ? 1 : 0), m_discs[disc].turns});
    }
}

void Discs::foreseeCollision(int disc, const Molecule& now, int other)
{
    const Disc& partner = m_discs[other];
    const Molecule theirs = partner.molecule.at(now.since, m_gravity);
    const Vec2 apart = theirs.position - now.position;
    const Vec2 closing = theirs.velocity - now.velocity;
    const double contact = m_discs[disc].species->radius + partner.species->radius;
    const double miss = cross(apart, closing);
    const double square = dot(closing, closing) * contact * contact - miss * miss;
    const double approach = -dot(apart, closing);
    const double gap = dot(apart, apart) - contact * contact;
    if (std::min({square, approach, gap}) > 0.0 && partner.turns < mostBounces) {
        if (const double time = now.since + gap / (approach + std::sqrt(square)); time <= m_end) {
            m_events.add({time, disc, other, m_discs[disc].turns, partner.turns});
        }
    }
}

bool Discs::collide(Disc& a, Disc& b, double time)
{
    Molecule first = a.molecule.at(time, m_gravity);
    Molecule second = b.molecule.at(time, m_gravity);
    if (m_enclosure->separates(first.position, second.position, time)) {
        return false;
    }
    const Vec2 apart = second.position - first.position;
    const double masses = a.species->mass + b.species->mass;
    const Vec2 exchange = apart * (2.0 * dot(second.velocity - first.velocity, apart) / (dot(apart, apart) * masses));
    first.velocity = first.velocity + exchange * b.species->mass;
    second.velocity = second.velocity - exchange * a.species->mass;
    a.molecule = first;
    b.molecule = second;
    a.species->collisions += 1.0;
    b.species->collisions += 1.0;
    return true;
}

} // namespace enthalpia::gas
