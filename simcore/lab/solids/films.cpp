#include "simcore/lab/solids/films.h"

#include "simcore/lab/heat/contacts.h"
#include "simcore/lab/world.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

/// kg/m² of liquid that run off as a drop: a few hundredths of a millimetre.
constexpr double heldPerArea = 0.03;

double pressureAt(const World& world, const Surface& surface)
{
    return world.plumbing.node(Plumbing::nodeOf(std::max(surface.compartment, Compartments::room))).pressure;
}

void tend(World& world, Surface& surface)
{
    const double pressure = pressureAt(world, surface);
    const double skin = world.solids.temperature(surface.body) + surface.skinExcess;
    const thermo::PhaseState state = thermo::liquidState(surface.film, pressure, skin);
    const Matter liquid = surface.film - state.solid;
    const double held = heldPerArea * surface.area * (1.0 - wetShare(surface, world.liquidCells));
    if (const double volume = state.volume - state.solidVolume;
        liquid.totalMass() > held && volume > Portion::leastVolume) {
        world.drops.release(surface.point, {}, {liquid, volume, state.temperature});
        surface.film = state.solid;
        return;
    }
    // While the film melts or freezes, it can only bring the solid to its own temperature.
    const double most = world.solids.capacity(surface.body) * std::abs(state.temperature - skin);
    const double heat =
        std::clamp(surface.film.energy - thermo::liquidAt(surface.film, skin, pressure).matter.energy, -most, most);
    surface.film.energy -= heat;
    world.solids.warm(surface.body, heat);
}

} // namespace

void takeFromFilm(Solids& solids, Surface& surface, const Matter& vapour, double pressure)
{
    constexpr double rounding = 1e-9;
    const double before = surface.film.totalMass();
    const double energy = surface.film.energy;
    surface.film -= vapour;
    for (std::size_t i = 0; i < substanceCount; ++i) {
        surface.film.mass[i] = surface.film.mass[i] > rounding * vapour.mass[i] ? surface.film.mass[i] : 0.0;
    }
    if (vapour.totalMass() > 0.0) {
        surface.film.energy = energy * surface.film.totalMass() / before;
    } else {
        const double skin = solids.temperature(surface.body) + surface.skinExcess;
        surface.film.energy = energy + thermo::liquidAt(vapour * -1.0, skin, pressure).matter.energy;
    }
    solids.warm(surface.body, energy - vapour.energy - surface.film.energy);
}

void tendFilms(World& world)
{
    for (Surface& surface : world.solids.surfaces()) {
        if (surface.film.totalMass() > 0.0) {
            tend(world, surface);
        }
    }
}

void drawFilms(const World& world, std::vector<Symbol>& symbols)
{
    constexpr double firstMist = 5e-4; // kg/m²
    const double spacing = 0.008 * std::max(world.setting.size.x, world.setting.size.y);
    for (const Surface& surface : world.solids.surfaces()) {
        const double mass = surface.film.totalMass();
        if (mass <= firstMist * surface.area || surface.area <= 0.0) {
            continue;
        }
        const double skin = world.solids.temperature(surface.body);
        const bool frozen =
            2.0 * thermo::liquidState(surface.film, pressureAt(world, surface), skin).solid.totalMass() > mass;
        const Vec2 along = surface.span.to - surface.span.from;
        const double cover = std::min(1.0, 0.3 + 0.3 * std::log10(mass / (firstMist * surface.area)));
        const int count = piecesOf(cover * length(along), spacing);
        const bool onPipe = surface.outwards == Vec2{};
        const Vec2 outwards = onPipe ? Vec2{-along.y, along.x} : surface.outwards;
        for (int i = 0; i < count; ++i) {
            symbols.push_back({frozen ? "frost" : "dew",
                               surface.span.at((i + 0.5) / count) + surface.outwards * surface.standOff,
                               {0.0, onPipe ? surface.scale : 0.0},
                               std::atan2(outwards.y, outwards.x)});
        }
    }
}

} // namespace enthalpia::lab
