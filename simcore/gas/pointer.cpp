#include "simcore/gas/pointer.h"

#include "simcore/gas/filling.h"

namespace enthalpia::gas {
namespace {

// In seconds as they are watched, like a key that is held down.
constexpr double firstRepeat = 0.4;
constexpr double laterRepeats = 0.1;

Species& speciesToAdd(World& world, const std::string& substance)
{
    const auto found = std::ranges::find_if(world.species, [&](const Species& species) {
        return species.substance && species.substance->key == substance;
    });
    return found != world.species.end() ? *found : world.species.front();
}

/// That of the heated chamber around the place, or else the gas's own.
double temperatureToAdd(const World& world, const Species& species, Vec2 place)
{
    for (const Item* chamber : world.scene->itemsOf("chamber")) {
        if (chamber->word("walls") == "heated" && outlineOf(*chamber).encloses(place)) {
            return chamber->number("temperature");
        }
    }
    const Item* gas = species.item ? species.item : world.species.front().item;
    return gas ? gas->number("temperature") : world.settings.heldTemperature;
}

void traceNearest(World& world, Vec2 place)
{
    Species* owner = nullptr;
    Molecule* nearest = nullptr;
    double least = never;
    for (Species& species : world.species) {
        for (Molecule& molecule : species.molecules) {
            const double distance = length(molecule.at(world.time, world.settings.gravity).position - place);
            if (distance - species.radius < least) {
                least = distance - species.radius;
                owner = &species;
                nearest = &molecule;
            }
        }
    }
    if (owner) {
        std::swap(*nearest, owner->molecules.front());
        owner->forgetDueHits();
        owner->traced = true;
        owner->startTrail(world.time, world.settings.gravity);
    }
}

std::string nearestPiston(const World& world, Vec2 place)
{
    const std::vector<Piston>& pistons = world.enclosure.pistons();
    const auto nearest =
        std::ranges::min_element(pistons, {}, [place](const Piston& each) { return each.segment().distanceTo(place); });
    return nearest == pistons.end() ? std::string() : nearest->item().id;
}

} // namespace

void Pointer::act(World& world, const std::optional<Item>& action, double visibleTime)
{
    const bool begins = action && (!m_action || m_action->kind != action->kind);
    m_action = action;
    if (!action || begins) {
        m_piston.clear();
        m_refused = false;
    }
    if (begins) {
        const std::string& kind = action->kind->key;
        if (kind == "add-molecules") {
            addMolecules(world, *action);
            m_nextBurst = visibleTime + firstRepeat;
        } else if (kind == "push-piston") {
            m_piston = nearestPiston(world, action->point("position"));
        } else {
            traceNearest(world, action->point("position"));
        }
    }
    keepActing(world, visibleTime);
}

void Pointer::keepActing(World& world, double visibleTime)
{
    for (Piston& piston : world.enclosure.pistons()) {
        const bool held = m_action && piston.item().id == m_piston;
        piston.grab(held ? std::optional(m_action->point("position")) : std::nullopt);
    }
    if (m_action && visibleTime >= m_nextBurst && m_action->kind->key == "add-molecules") {
        addMolecules(world, *m_action);
        m_nextBurst = visibleTime + laterRepeats;
    }
}

void Pointer::addMolecules(World& world, const Item& action)
{
    const Vec2 place = action.point("position");
    const Spaces& spaces = world.enclosure.spaces();
    const int space = spaces.at(place);
    if (spaces[space].area < world.settings.leastArea()) {
        return;
    }
    Species& species = speciesToAdd(world, action.word("substance"));
    const double allowed = world.scene->item("world").number("mostMolecules") - world.moleculeCount();
    const double wanted = std::round(action.number("count"));
    const auto count = static_cast<int>(std::max(0.0, std::min({wanted, allowed, world.roomFor(species)})));
    m_refused = count < wanted;

    const double temperature = action.optionalNumber("temperature").value_or(temperatureToAdd(world, species, place));
    // A larger puff is wider, so that it is not much denser than a gas that fills the space.
    const double spread = std::sqrt(spaces[space].area * count / (count + 2000.0));
    Dice dice{world.settings.seed, world.time, place.x, place.y, static_cast<double>(species.molecules.size())};
    world.book(world.ledger.placed, [&] {
        for (int i = 0; i < count; ++i) {
            Vec2 point = place + dice.normalPair() * (0.3 * spread);
            if (spaces.at(point) != space) {
                point = spaces.randomPoint(space, dice);
            }
            species.molecules.push_back({point, thermalVelocity(species, temperature, dice), world.time});
        }
    });
    if (species.trail.empty()) {
        species.startTrail(world.time, world.settings.gravity);
    }
}

} // namespace enthalpia::gas
