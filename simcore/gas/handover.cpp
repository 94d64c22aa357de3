#include "simcore/gas/handover.h"

#include "simcore/gas/filling.h"

namespace enthalpia::gas {
namespace {

/// A wall on its way from where it was to where it is.
struct Sweep {
    Segment before;
    Segment after;
    const Item* item;
    Box box;

    Segment at(double share) const
    {
        return {Segment{before.from, after.from}.at(share), Segment{before.to, after.to}.at(share)};
    }
};

struct Passing {
    double share = never; ///< Of the sweep.
    Vec2 refuge;          ///< Beside the wall as it is now, on the side that the molecule was on.
    const Item* item = nullptr;
};

/// Lowers `first` if the wall passes over the point sooner.
void findPassing(const Sweep& sweep, Vec2 point, double skin, Passing& first)
{
    // The cross product of the wall and the way to the point is quadratic in the share.
    const auto sideAt = [&](double share) {
        const Segment wall = sweep.at(share);
        return cross(wall.to - wall.from, point - wall.from);
    };
    const double c = sideAt(0.0);
    const double a = 2.0 * (sideAt(1.0) - 2.0 * sideAt(0.5) + c);
    const double b = sideAt(1.0) - c - a;
    const double q = -0.5 * (b + std::copysign(std::sqrt(b * b - 4.0 * a * c), b));
    for (const double share : {c / q, q / a}) {
        if (share >= 0.0 && share <= 1.0 && share < first.share) {
            const Segment wall = sweep.at(share);
            const double fraction = wall.closestTo(point);
            const Vec2 along = sweep.after.to - sweep.after.from;
            const double side = 2.0 * a * share + b < 0.0 ? 1.0 : -1.0;
            if (fraction > 0.0 && fraction < 1.0) {
                first = {share,
                         sweep.after.at(std::clamp(fraction, 0.01, 0.99)) +
                             leftOf(along) * (side * 20.0 * skin / length(along)),
                         sweep.item};
            }
        }
    }
}

Vec2 pointWithin(const Path& outline, Dice& dice)
{
    Box box;
    for (const Vec2 corner : outline.points()) {
        box.add(corner);
    }
    for (int tries = 0; tries < 10'000; ++tries) {
        const Vec2 point = box.low + Vec2{box.size().x * dice.uniform(), box.size().y * dice.uniform()};
        if (outline.encloses(point)) {
            return point;
        }
    }
    return {-never, -never};
}

class Sweeps {
public:
    Sweeps(const World& earlier, const World& world) : m_world(world)
    {
        std::map<std::pair<std::string_view, int>, Segment> oldEdges;
        for (const Edge& edge : earlier.enclosure.uncutEdges()) {
            oldEdges[{edge.item->id, edge.index}] = edge.segment;
        }
        for (const Edge& edge : world.enclosure.uncutEdges()) {
            if (const auto old = oldEdges.find({edge.item->id, edge.index});
                old != oldEdges.end() && hasSameCorners(earlier.scene->item(edge.item->id), *edge.item)) {
                add(old->second, edge.segment, *edge.item);
            }
        }
        for (const Piston& piston : world.enclosure.pistons()) {
            for (const Piston& old : earlier.enclosure.pistons()) {
                if (old.item().id == piston.item().id) {
                    add(old.segment(), piston.segment(), piston.item());
                }
            }
        }
        for (const Item* chamber : world.scene->itemsOf("chamber")) {
            const Item* old = earlier.scene->find(chamber->id);
            if (old && old->kind == chamber->kind && !hasSameCorners(*old, *chamber)) {
                m_redrawn.push_back({outlineOf(*old), outlineOf(*chamber), chamber});
            }
        }
    }

    bool empty() const { return m_sweeps.empty() && m_redrawn.empty(); }

    /// Where a molecule at `point` is after the edit.
    Vec2 carry(Vec2 point, Dice& dice) const
    {
        const double skin = m_world.settings.skin();
        Passing first;
        for (const Sweep& sweep : m_sweeps) {
            if (sweep.box.contains(point)) {
                findPassing(sweep, point, skin, first);
            }
        }
        for (const Redrawn& chamber : m_redrawn) {
            if (chamber.before.encloses(point) && !chamber.after.encloses(point)) {
                first = {0.0, pointWithin(chamber.after, dice), chamber.item};
            }
        }
        return first.item ? placeLike(first, point, dice) : point;
    }

private:
    /// A chamber that has gained or lost corners.
    struct Redrawn {
        Path before;
        Path after;
        const Item* item;
    };

    static bool hasSameCorners(const Item& a, const Item& b)
    {
        return a.kind == b.kind && (a.kind->single || a.points("points").size() == b.points("points").size());
    }

    void add(Segment before, Segment after, const Item& item)
    {
        if (before.from != after.from || before.to != after.to) {
            Box box = Box::around(before.from, before.to);
            box.add(after.from);
            box.add(after.to);
            m_sweeps.push_back({before, after, &item, box});
        }
    }

    Vec2 placeLike(const Passing& passing, Vec2 point, Dice& dice) const
    {
        const Spaces& spaces = m_world.enclosure.spaces();
        const int space = spaces.at(passing.refuge);
        if (space == spaces.at(point) && spaces[space].area > 0.0) {
            return point;
        }
        if (spaces[space].area < m_world.settings.leastArea()) {
            throw InputError(SIM_TEXT("Gas", "This leaves the gas no room."), {}, passing.item->id);
        }
        return spaces.randomPoint(space, dice);
    }

    const World& m_world;
    std::vector<Sweep> m_sweeps;
    std::vector<Redrawn> m_redrawn;
};

void inherit(Species& species, const Species& old, const World& earlier, bool pathsChange)
{
    species.molecules = old.molecules;
    species.collisions = old.collisions;
    const bool switched = species.item != nullptr && species.item->flag("traced") != old.item->flag("traced");
    if (!switched) {
        species.traced = old.traced;
        species.trail = old.trail;
        species.trailOrigin = old.trailOrigin;
    }
    if (pathsChange || species.molarMass != old.molarMass) {
        species.catchUp(earlier.time, earlier.settings.gravity);
        species.scaleSpeeds(std::sqrt(old.molarMass / species.molarMass));
    }
}

void carryAlong(World& world, const Sweeps& sweeps)
{
    Dice dice{world.settings.seed, world.time};
    for (Species& species : world.species) {
        for (Molecule& molecule : species.molecules) {
            const Vec2 place = sweeps.carry(molecule.position, dice);
            if (std::exchange(molecule.position, place) != place && &molecule == species.molecules.data()) {
                species.trail.clear();
            }
        }
    }
}

/// Follows the starting conditions that were edited; all of them if there is no `old` item.
void renew(World& world, Species& species, const Item* old)
{
    const auto edited = [&](const char* key) { return old == nullptr || old->value(key) != species.item->value(key); };
    if (species.isParticle) {
        if (edited("position")) {
            species.trail.clear();
            fillToCount(world, species);
        }
        return;
    }
    if (edited("fills")) {
        species.molecules.clear();
        species.trail.clear();
    }
    if (edited("temperature")) {
        setTemperature(world, species, species.item->number("temperature"));
    }
    if (edited("count") || edited("fills")) {
        fillToCount(world, species);
    }
}

const Species* predecessorOf(const Species& species, const World& earlier)
{
    const auto found = std::ranges::find(earlier.species, species.id, &Species::id);
    return found != earlier.species.end() && found->isParticle == species.isParticle ? &*found : nullptr;
}

/// A gas that is dragged into another space by itself starts there afresh.
bool wasDraggedElsewhere(const World& world, const Species& species, const Species& old)
{
    if (species.isParticle || species.item->point("position") == old.item->point("position")) {
        return false;
    }
    const Spaces spaces = world.enclosure.spacesWithoutHoles();
    return spaces.at(species.item->point("position")) != spaces.at(old.item->point("position"));
}

void startMissingTrails(World& world)
{
    for (Species& species : world.species) {
        if (species.trail.empty() || species.molecules.empty()) {
            species.startTrail(world.time, world.settings.gravity);
        }
    }
}

} // namespace

World freshWorld(const Scene& scene)
{
    World world(scene, 0.0);
    for (Species& species : world.species) {
        if (species.item) {
            fillToCount(world, species);
        }
    }
    startMissingTrails(world);
    world.ledger.placed = world.energy();
    return world;
}

World worldAfter(const World& earlier, const Scene& scene)
{
    World world(scene, earlier.time);
    world.enclosure.succeed(earlier.enclosure);
    const Sweeps sweeps(earlier, world);
    const bool pathsChange = !sweeps.empty() || !world.enclosure.hasSameWallsAs(earlier.enclosure) ||
                             world.settings.gravity != earlier.settings.gravity;
    for (Species& species : world.species) {
        if (const Species* old = predecessorOf(species, earlier)) {
            inherit(species, *old, earlier, pathsChange);
        }
    }
    if (!sweeps.empty()) {
        carryAlong(world, sweeps);
    }
    for (Species& species : world.species) {
        if (species.item) {
            const Species* old = predecessorOf(species, earlier);
            renew(world, species,
                  old && (pathsChange || !wasDraggedElsewhere(world, species, *old)) ? old->item : nullptr);
        }
    }
    startMissingTrails(world);
    // Gas that an edit takes away takes its share of the rounding along, which could dwarf what is left.
    const auto [placed, heat, work] = earlier.ledger;
    const double before = earlier.energy();
    const double after = world.energy();
    const double error = (before - placed - heat - work) * (after < before ? after / before : 1.0);
    world.ledger = {after - heat - work - error, heat, work};
    return world;
}

} // namespace enthalpia::gas
