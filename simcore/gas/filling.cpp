#include "simcore/gas/filling.h"

#include "simcore/base/constants.h"

namespace enthalpia::gas {
namespace {

/// The spaces that a gas starts in, with the running sum of their areas.
std::vector<std::pair<double, int>> startingSpaces(const World& world, const Item& gas, const Spaces& spaces)
{
    std::vector<std::pair<double, int>> chosen;
    const int own = spaces.at(gas.point("position"));
    double area = 0.0;
    for (int space = 0; space < std::ssize(spaces.all()) && gas.word("fills") == "all"; ++space) {
        if (world.enclosure.encloses(spaces[space])) {
            chosen.emplace_back(area += spaces[space].area, space);
        }
    }
    if (chosen.empty() && spaces[own].area < world.settings.leastArea()) {
        throw InputError(SIM_TEXT("Gas", "The gas has no room here. Put it into a chamber, away from the walls."), {},
                         gas.id, "position");
    }
    return chosen.empty() ? std::vector{std::pair(spaces[own].area, own)} : chosen;
}

/// Outside the large particles, where that is possible.
Vec2 freePoint(const Spaces& spaces, int space, std::span<const Item* const> particles, Dice& dice)
{
    Vec2 point;
    for (int tries = 0; tries < 20; ++tries) {
        point = spaces.randomPoint(space, dice);
        if (std::ranges::none_of(particles, [point](const Item* particle) {
                return 2.0 * length(point - particle->point("position")) < particle->number("diameter");
            })) {
            break;
        }
    }
    return point;
}

} // namespace

Vec2 thermalVelocity(const Species& species, double temperature, Dice& dice)
{
    return dice.normalPair() * std::sqrt(gasConstant * temperature / species.molarMass);
}

void fillToCount(World& world, Species& species)
{
    std::vector<Molecule>& molecules = species.molecules;
    const Item& item = *species.item;
    species.forgetDueHits();
    if (species.isParticle) {
        molecules = {{item.point("position"), {}, world.time}};
        return;
    }
    const std::size_t present = molecules.size();
    molecules.resize(std::lround(item.number("count")));
    if (molecules.size() <= present) {
        return;
    }
    const Spaces spaces = present > 0 ? world.enclosure.spaces() : world.enclosure.spacesWithoutHoles();
    const auto starts = present > 0 ? std::vector<std::pair<double, int>>() : startingSpaces(world, item, spaces);
    const std::vector<const Item*> particles = world.scene->itemsOf("particle");
    const double temperature = item.number("temperature");
    Dice dice{world.settings.seed, world.time, static_cast<double>(&species - world.species.data()),
              static_cast<double>(present)};
    const std::span added = std::span(molecules).subspan(present);
    double squares = 0.0;
    for (Molecule& molecule : added) {
        const double pick = dice.uniform();
        const int space = present > 0
                              ? spaces.at(molecules[static_cast<std::size_t>(pick * present)]
                                              .at(world.time, world.settings.gravity)
                                              .position)
                              : std::ranges::lower_bound(starts, std::pair(pick * starts.back().first, 0))->second;
        molecule = {freePoint(spaces, space, particles, dice), thermalVelocity(species, temperature, dice), world.time};
        squares += dot(molecule.velocity, molecule.velocity);
    }
    const double exact = std::sqrt(2.0 * gasConstant * temperature / species.molarMass * added.size() / squares);
    for (Molecule& molecule : added) {
        molecule.velocity = molecule.velocity * exact;
    }
}

void checkRoomAtStart(const Scene& scene)
{
    const World start(scene, 0.0);
    const Spaces spaces = start.enclosure.spacesWithoutHoles();
    for (const Item* gas : scene.itemsOf("gas")) {
        if (gas->number("count") > 0.0) {
            startingSpaces(start, *gas, spaces);
        }
    }
}

void setTemperature(World& world, Species& species, double temperature)
{
    species.catchUp(world.time, world.settings.gravity);
    const double wanted = species.molecules.size() * world.settings.moles() * gasConstant * temperature;
    if (const double present = world.kineticEnergy(species); present > 0.0) {
        species.scaleSpeeds(std::sqrt(wanted / present));
    }
}

} // namespace enthalpia::gas
