#include "simcore/gas/piston.h"

namespace enthalpia::gas {
namespace {

constexpr double handSpeed = 40.0; // m/s
constexpr double leastGapShare = 0.05;

/// Each end goes to the nearest wall that crosses the piston's line, if that is within a quarter of its length.
Segment fittedBetween(const Item& item, const std::vector<Edge>& edges, const Settings& settings)
{
    const Segment drawn{item.point("from"), item.point("to")};
    const Vec2 along = drawn.to - drawn.from;
    if (const double shortest = 1e4 * settings.skin(); length(along) < shortest) {
        throw InputError(SIM_TEXT("Lab", "The line must be at least %1 m long."), {shortest}, item.id, "to");
    }
    const auto fitted = [&](double end) {
        double shift = never;
        for (const Edge& edge : edges) {
            const Vec2 wall = edge.segment.to - edge.segment.from;
            const Vec2 between = edge.segment.from - drawn.from;
            const double onWall = cross(between, along) / cross(along, wall);
            const double off = cross(between, wall) / cross(along, wall) - end;
            if (onWall >= 0.0 && onWall <= 1.0 && std::abs(off) < std::min(0.25, std::abs(shift))) {
                shift = off;
            }
        }
        return drawn.at(shift == never ? end : end + shift);
    };
    return {fitted(0.0), fitted(1.0)};
}

/// The distances to the left of `face` that the part of `obstacle` in its way covers.
std::optional<std::pair<double, double>> distancesAhead(Segment face, Segment obstacle)
{
    const double extent = length(face.to - face.from);
    const Vec2 along = (face.to - face.from) * (1.0 / extent);
    const double first = dot(obstacle.from - face.from, along);
    const double change = dot(obstacle.to - obstacle.from, along);
    if (std::abs(change) < 1e-6 * extent) {
        return std::nullopt;
    }
    const auto distanceAt = [&](double share) {
        const double fraction = std::clamp((share * extent - first) / change, 0.0, 1.0);
        return std::pair(fraction, cross(along, obstacle.at(fraction) - face.from));
    };
    const auto [enters, near] = distanceAt(0.02);
    const auto [leaves, far] = distanceAt(0.98);
    return enters == leaves ? std::nullopt : std::optional(std::pair(std::min(near, far), std::max(near, far)));
}

} // namespace

Piston::Piston(const Item& item, const std::vector<Edge>& edges, const Settings& settings)
    : m_item(&item), m_home(fittedBetween(item, edges, settings)), m_wall(m_home, settings.skin()),
      m_depth(settings.depth), m_drive(driveOf(item, settings)), m_locked(settings.hold == Settings::Hold::Volume),
      m_load(settings.hold == Settings::Hold::Pressure ? settings.heldPressure : item.number("load")),
      m_travel(item.number("travel")), m_speed(item.number("speed")), m_wait(item.number("wait")),
      m_returns(item.flag("returns"))
{
}

Piston::Drive Piston::driveOf(const Item& item, const Settings& settings)
{
    const std::string& mode = item.word("mode");
    if (settings.hold == Settings::Hold::Volume) {
        return Drive::Held;
    }
    if (settings.hold == Settings::Hold::Pressure || mode == "loaded") {
        return Drive::Loaded;
    }
    return mode == "moved" ? Drive::Moved : Drive::Held;
}

void Piston::setHome(Segment home)
{
    m_home = home;
    m_wall = Wall(home, m_wall.leftSkin);
}

Segment Piston::shifted(Segment segment) const
{
    return {segment.from + normal() * m_offset, segment.to + normal() * m_offset};
}

void Piston::faceTowards(double side)
{
    m_inward = side;
    m_target = side * m_travel;
}

void Piston::findStops(const std::vector<Edge>& edges, const std::vector<Piston>& pistons, double clearance)
{
    const double gap = std::max(clearance, leastGapShare * extent());
    double ahead = never;
    double behind = never;
    const auto keepFrom = [&](Segment obstacle, double share) {
        if (const auto distances = distancesAhead(segment(), obstacle)) {
            const auto [least, most] = *distances;
            if (most >= 0.0) {
                ahead = std::min(ahead, share * std::max(0.0, std::max(least, 0.0) - gap));
            }
            if (least <= 0.0) {
                behind = std::min(behind, share * std::max(0.0, -std::min(most, 0.0) - gap));
            }
        }
    };
    for (const Edge& edge : edges) {
        keepFrom(edge.segment, 1.0);
    }
    for (const Piston& other : pistons) {
        if (&other != this) {
            keepFrom(other.segment(), 0.5);
        }
    }
    m_low = m_offset - behind;
    m_high = m_offset + ahead;
}

void Piston::succeed(const Piston& earlier, bool amongSameWalls)
{
    const Vec2 moved = item().point("from") - earlier.item().point("from");
    const bool sameShape = length(item().point("to") - earlier.item().point("to") - moved) < m_wall.leftSkin;
    const double shift = dot(moved, earlier.normal());
    const bool dragged = std::abs(shift) > m_wall.leftSkin;
    if (amongSameWalls && sameShape && std::abs(cross(moved, normal())) < 0.25 * extent()) {
        // Dragged too far, it stays at its stop, and still fits between the walls there.
        setHome({earlier.m_home.from + earlier.normal() * shift, earlier.m_home.to + earlier.normal() * shift});
        m_low = earlier.m_low - shift;
        m_high = earlier.m_high - shift;
        m_offset = dragged ? std::clamp(0.0, m_low, m_high) : earlier.m_offset;
    } else if (dot(normal(), earlier.normal()) > 0.9) {
        m_offset = std::clamp(earlier.m_offset, m_low, m_high);
    }
    faceTowards(earlier.m_inward);
    if (m_travel == earlier.m_travel && m_drive == earlier.m_drive && m_returns == earlier.m_returns) {
        m_target = dragged && amongSameWalls && !m_returns ? m_offset : earlier.m_target;
    }
    m_mass = earlier.m_mass;
    m_velocity = earlier.m_velocity;
    m_work = earlier.m_work;
    m_leftForce = earlier.m_leftForce;
    m_rightForce = earlier.m_rightForce;
}

void Piston::grab(std::optional<Vec2> place)
{
    if (place && !m_locked) {
        m_grabbedAt = dot(*place - m_home.from, normal());
    } else if (m_grabbedAt) {
        m_target = *m_grabbedAt;
        m_grabbedAt.reset();
    }
}

int Piston::suit(double gasMass, double thermalSpeed, double step)
{
    // No force may change its speed by more than a thirtieth of the molecules' in one stroke.
    constexpr double mostStrokes = 50.0;
    const double massPerForce = 30.0 * step / thermalSpeed;
    const double before = kineticEnergy();
    m_mass = std::max(gasMass, m_load * area() * massPerForce / mostStrokes);
    m_supplied += kineticEnergy() - before;
    const double force = std::max({m_load * area(), m_leftForce.valueOr(0.0), m_rightForce.valueOr(0.0)});
    return static_cast<int>(std::clamp(std::ceil(force * massPerForce / m_mass), 1.0, mostStrokes));
}

double Piston::paceTowards(double offset, double speed, double span) const
{
    const double way = std::clamp(offset, m_lowNow, m_highNow) - m_offset;
    return std::abs(way) < 1e-3 * m_wall.leftSkin ? 0.0 : std::clamp(way / span, -speed, speed);
}

void Piston::followProgramme(double time, double span)
{
    if (m_returns && paceTowards(m_target, m_speed, span) == 0.0) {
        m_target = m_target == 0.0 ? m_inward * m_travel : 0.0;
    }
    m_pace = time + 0.5 * span < m_wait ? 0.0 : paceTowards(m_target, m_speed, span);
}

void Piston::followLoad(double span)
{
    const double load = m_inward * m_load * area();
    const double meanForce = load + m_rightForce.valueOr(0.0) - m_leftForce.valueOr(0.0);
    const bool restsAtStop = m_velocity == 0.0 && paceTowards(meanForce > 0.0 ? m_high : m_low, never, span) == 0.0;
    // With the mean of the speeds before and after its kick, the load's work is force times distance.
    const double kick = load * span / m_mass;
    const double pace = m_velocity + 0.5 * kick;
    const double reached = m_offset + pace * span;
    m_recoils = !restsAtStop && reached >= m_lowNow && reached <= m_highNow;
    if (m_recoils) {
        m_pace = pace;
    } else if (!restsAtStop) {
        m_pace = paceTowards(reached, never, span);
    }
    setVelocity(m_recoils ? m_velocity + kick : 0.0);
}

void Piston::setVelocity(double velocity)
{
    const double before = kineticEnergy();
    m_velocity = velocity;
    m_supplied += kineticEnergy() - before;
}

void Piston::beginStroke(double time, double span, double leastArea)
{
    const double reserve = std::max(0.0, leastArea / extent() - leastGapShare * extent());
    m_lowNow = std::min(m_offset, m_low + (m_rightForce.valueOr(0.0) > 0.0 ? reserve : 0.0));
    m_highNow = std::max(m_offset, m_high - (m_leftForce.valueOr(0.0) > 0.0 ? reserve : 0.0));
    m_strokeStart = time;
    m_pace = 0.0;
    m_recoils = false;
    if (isLoaded()) {
        followLoad(span);
        return;
    }
    setVelocity(0.0);
    if (m_grabbedAt) {
        m_pace = paceTowards(*m_grabbedAt, handSpeed, span);
    } else if (m_drive == Drive::Moved) {
        followProgramme(time, span);
    }
}

void Piston::meet(const Molecule& molecule, double gravity, double radius, int index, Hit& first) const
{
    Molecule relative = molecule.at(std::max(molecule.since, m_strokeStart), gravity);
    relative.position = relative.position - shiftAt(relative.since);
    relative.velocity = relative.velocity - normal() * m_pace;
    m_wall.meet(relative, gravity, radius, index, first);
}

bool Piston::separates(Vec2 a, Vec2 b, double time) const
{
    Hit hit;
    m_wall.meet({a - shiftAt(time), b - a}, 0.0, 0.0, 0, hit);
    return hit.time <= 1.0;
}

std::pair<double, Vec2> Piston::strike(Molecule& molecule, double mass, Blows& blows)
{
    const Vec2 place = molecule.position - normal() * (m_pace * (molecule.since - m_strokeStart));
    const double side = m_wall.distanceTo(place) > m_offset ? 1.0 : -1.0;
    const double arriving = dot(molecule.velocity, normal());
    const double energyBefore = kineticEnergy();

    const double centre = m_recoils ? (mass * arriving + m_mass * m_velocity) / (mass + m_mass) : m_pace;
    const bool separates = (2.0 * centre - arriving - m_pace) * side > 0.0;
    const double leaving = separates ? 2.0 * centre - arriving : m_pace + side * std::abs(arriving - m_pace);
    const double work = 0.5 * mass * (leaving - arriving) * (leaving + arriving);
    if (m_recoils) {
        // A molecule so slow that the face would catch up with it is sent off faster, at the piston's expense.
        const double paying = std::sqrt(2.0 * std::max(0.0, energyBefore - work) / m_mass);
        m_velocity = separates ? 2.0 * centre - m_velocity : std::copysign(paying, m_velocity);
    }
    molecule.velocity = molecule.velocity + normal() * (leaving - arriving);

    const double impulse = mass * std::abs(leaving - arriving);
    (side > 0.0 ? blows.onLeft : blows.onRight) += impulse;
    blows.work += work;
    blows.supplied += work + kineticEnergy() - energyBefore;
    return {impulse, place};
}

void Piston::endStroke(const Blows& blows, double span, double kept)
{
    m_offset += m_pace * span;
    m_work += blows.work;
    m_supplied += blows.supplied;
    m_leftForce.add(blows.onLeft / span, kept);
    m_rightForce.add(blows.onRight / span, kept);
}

void Piston::archive(const Archive& archive)
{
    for (double* coordinate : {&m_home.from.x, &m_home.from.y, &m_home.to.x, &m_home.to.y}) {
        archive.field("home", *coordinate);
    }
    setHome(m_home);
    archive.field("inward", m_inward);
    archive.field("low", m_low);
    archive.field("high", m_high);
    archive.field("offset", m_offset);
    archive.field("target", m_target);
    archive.field("mass", m_mass);
    archive.field("velocity", m_velocity);
    archive.field("work", m_work);
    archive.field("leftForce", m_leftForce);
    archive.field("rightForce", m_rightForce);
}

} // namespace enthalpia::gas
