#include "simcore/gas/enclosure.h"

#include "simcore/base/constants.h"

namespace enthalpia::gas {
namespace {

/// Where walls coincide, a free wall is hit before the inside of a chamber, and that before the outside of another.
std::vector<Wall> wallsAlong(const std::vector<Edge>& edges, double skin)
{
    std::vector<Wall> walls;
    for (const Edge& edge : edges) {
        Wall& wall = walls.emplace_back(edge.segment, skin);
        if (edge.inside != 0.0) {
            (edge.inside > 0.0 ? wall.leftSkin : wall.rightSkin) = 2.0 * skin;
        } else if (!edge.isBorder()) {
            wall.leftSkin = wall.rightSkin = 3.0 * skin;
        }
    }
    return walls;
}

Vec2 mirrored(Vec2 velocity, Vec2 normal)
{
    return velocity - normal * (2.0 * dot(velocity, normal));
}

} // namespace

void Tally::add(const Tally& other)
{
    heat += other.heat;
    std::ranges::transform(impulses, other.impulses, impulses.begin(), std::plus{});
    for (std::size_t i = 0; i < blows.size(); ++i) {
        blows[i].onLeft += other.blows[i].onLeft;
        blows[i].onRight += other.blows[i].onRight;
        blows[i].work += other.blows[i].work;
        blows[i].supplied += other.blows[i].supplied;
    }
}

Enclosure::Enclosure(const Scene& scene, const Settings& settings, double time)
    : m_settings(settings), m_uncut(edgesOf(scene, settings, time)), m_edges(withHoles(m_uncut, scene, settings)),
      m_walls(wallsAlong(m_edges, settings.skin()), settings.size), m_nextRemoval(gas::nextRemoval(scene, time))
{
    addMeters(scene);
    addPistons(scene);
}

void Enclosure::addMeters(const Scene& scene)
{
    for (const Item* gauge : scene.itemsOf("gauge")) {
        m_meters.push_back({gauge, gauge->point("position")});
        ++m_gaugeCount;
    }
    for (const Item* chamber : scene.itemsOf("chamber")) {
        m_meters.push_back({chamber});
    }
    for (const Edge& edge : m_edges) {
        const auto meter = std::ranges::find(m_meters, edge.item, &PressureMeter::item);
        m_meterOfEdge.push_back(static_cast<int>(meter - m_meters.begin()));
        if (meter != m_meters.end()) {
            meter->perimeter += length(edge.segment.to - edge.segment.from);
        }
    }
}

void Enclosure::addPistons(const Scene& scene)
{
    for (const Item* piston : scene.itemsOf("piston")) {
        m_pistons.emplace_back(*piston, m_uncut, m_settings);
    }
    for (const Item* particle : scene.itemsOf("particle")) {
        m_clearance = std::max(m_clearance, 1.5 * particle->number("diameter"));
    }
    findStops();

    // Inwards is where the most gas is, or else where the space is closed, or else to the left or down.
    const Spaces closed = spacesWithoutHoles();
    for (Piston& piston : m_pistons) {
        const auto claim = [&](double side) {
            const int space = closed.at(piston.pointBeside(side));
            double count = 0.0;
            for (const Item* gas : scene.itemsOf("gas")) {
                count += closed.at(gas->point("position")) == space ? gas->number("count") + 1.0 : 0.0;
            }
            return std::tuple(count, encloses(closed[space]), -side * (piston.normal().x + piston.normal().y));
        };
        piston.faceTowards(claim(1.0) > claim(-1.0) ? 1.0 : -1.0);
    }
}

void Enclosure::findStops()
{
    for (Piston& piston : m_pistons) {
        piston.findStops(m_uncut, m_pistons, m_clearance);
    }
}

Spaces Enclosure::spacesBetween(const std::vector<Edge>& edges) const
{
    std::vector<Segment> lines;
    lines.reserve(edges.size() + m_pistons.size());
    for (const Edge& edge : edges) {
        lines.push_back(Wall(edge.segment, m_settings.skin()).line());
    }
    std::ranges::transform(m_pistons, std::back_inserter(lines), &Piston::line);
    return {lines, m_settings.skin()};
}

const Spaces& Enclosure::spaces() const
{
    if (!m_spaces) {
        m_spaces = spacesBetween(m_edges);
    }
    return *m_spaces;
}

Spaces Enclosure::spacesWithoutHoles() const
{
    return spacesBetween(m_uncut);
}

bool Enclosure::hasSameWallsAs(const Enclosure& other) const
{
    return std::ranges::equal(m_edges, other.m_edges, [](const Edge& a, const Edge& b) {
        return a.segment.from == b.segment.from && a.segment.to == b.segment.to && a.inside == b.inside;
    });
}

void Enclosure::succeed(const Enclosure& earlier)
{
    const bool same =
        hasSameWallsAs(earlier) && m_pistons.size() == earlier.m_pistons.size() && m_clearance == earlier.m_clearance;
    for (Piston& piston : m_pistons) {
        for (const Piston& old : earlier.m_pistons) {
            if (old.item().id == piston.item().id) {
                piston.succeed(old, same);
            }
        }
    }
    for (PressureMeter& meter : m_meters) {
        for (const PressureMeter& old : earlier.m_meters) {
            if (old.item->id == meter.item->id) {
                meter.pressure = old.pressure;
            }
        }
    }
    m_spaces.reset();
}

Tally Enclosure::emptyTally() const
{
    return {0.0, std::vector<double>(m_meters.size()), std::vector<Piston::Blows>(m_pistons.size())};
}

void Enclosure::beginStroke(double time, double span, double leastArea)
{
    for (Piston& piston : m_pistons) {
        piston.beginStroke(time, span, leastArea);
    }
    for (PressureMeter& gauge : std::span(m_meters).first(m_gaugeCount)) {
        gauge.space = spaces().at(gauge.place.value_or(Vec2{}));
        gauge.perimeter = spaces()[gauge.space].perimeter;
    }
}

void Enclosure::meetPistons(const Molecule& molecule, double radius, Hit& first) const
{
    int index = static_cast<int>(m_edges.size());
    for (const Piston& piston : m_pistons) {
        piston.meet(molecule, m_settings.gravity, radius, index++, first);
    }
}

Vec2 Enclosure::scatter(const Molecule& molecule, const Species& species, const Edge& edge, Vec2 normal) const
{
    Dice dice{m_settings.seed, molecule.position.x, molecule.position.y, molecule.since};
    if (edge.temperature > 0.0 && dice.uniform() < m_settings.equilibrium) {
        // As if it came through the wall from a gas at that temperature.
        const double outwards = dice.rayleigh();
        return (normal * outwards + leftOf(normal) * dice.normalPair().x) *
               std::sqrt(gasConstant * edge.temperature / species.molarMass);
    }
    if (dice.uniform() < m_settings.randomBounce) {
        // The cosine law: the sine of the angle is evenly spread.
        const double sine = 2.0 * dice.uniform() - 1.0;
        return (normal * std::sqrt(1.0 - sine * sine) + leftOf(normal) * sine) * length(molecule.velocity);
    }
    return mirrored(molecule.velocity, normal);
}

void Enclosure::bounce(Molecule& molecule, const Species& species, const Hit& hit, Tally& tally)
{
    molecule = molecule.at(hit.time, m_settings.gravity);
    if (const int index = hit.wall - static_cast<int>(m_edges.size()); index >= 0) {
        if (hit.onEnd) {
            molecule.velocity = mirrored(molecule.velocity, leftOf(m_pistons[index].normal()));
            return;
        }
        const auto [impulse, place] = m_pistons[index].strike(molecule, species.mass, tally.blows[index]);
        feelGauges(place, impulse, tally);
        return;
    }
    const Wall& wall = m_walls.all()[hit.wall];
    const Edge& edge = m_edges[hit.wall];
    const double side = wall.distanceTo(molecule.position) > 0.0 ? 1.0 : -1.0;
    const Vec2 normal = hit.onEnd ? wall.along : leftOf(wall.along) * side;
    const Vec2 arriving = molecule.velocity;
    molecule.velocity = species.isParticle ? mirrored(arriving, normal) : scatter(molecule, species, edge, normal);

    const double impulse = species.mass * std::abs(dot(molecule.velocity - arriving, normal));
    if (edge.temperature > 0.0) {
        tally.heat += 0.5 * species.mass * dot(molecule.velocity - arriving, molecule.velocity + arriving);
    }
    if (side == edge.inside) {
        tally.impulses[m_meterOfEdge[hit.wall]] += impulse;
    }
    feelGauges(molecule.position, impulse, tally);
}

void Enclosure::feelGauges(Vec2 place, double impulse, Tally& tally) const
{
    const int space = m_gaugeCount > 0 ? spaces().at(place) : 0;
    for (int i = 0; i < m_gaugeCount; ++i) {
        tally.impulses[i] += m_meters[i].space == space ? impulse : 0.0;
    }
}

void Enclosure::endStroke(const Tally& tally, double span)
{
    const double kept = std::exp(-span / m_settings.averagingTime);
    for (std::size_t i = 0; i < m_meters.size(); ++i) {
        if (const double area = m_meters[i].perimeter * m_settings.depth; area > 0.0) {
            m_meters[i].pressure.add(tally.impulses[i] / (span * area), kept);
        }
    }
    for (std::size_t i = 0; i < m_pistons.size(); ++i) {
        m_pistons[i].endStroke(tally.blows[i], span, kept);
        if (m_pistons[i].moves()) {
            m_spaces.reset();
        }
    }
}

bool Enclosure::separates(Vec2 a, Vec2 b, double time) const
{
    return m_walls.firstHit({a, b - a}, 0.0, 1.0).time <= 1.0 ||
           std::ranges::any_of(m_pistons, [&](const Piston& piston) { return piston.separates(a, b, time); });
}

void Enclosure::archive(const Archive& archive)
{
    archive.each("pistons", m_pistons);
    for (PressureMeter& meter : m_meters) {
        archive.field("pressures", meter.pressure);
    }
    if (archive.isRestoring()) {
        m_spaces.reset();
    }
}

} // namespace enthalpia::gas
