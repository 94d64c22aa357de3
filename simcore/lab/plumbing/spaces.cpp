#include "simcore/lab/plumbing/spaces.h"

#include "simcore/lab/contents/free_surface.h"
#include "simcore/lab/contents/fronts.h"
#include "simcore/lab/heat/contacts.h"
#include "simcore/lab/plumbing/bursting.h"
#include "simcore/lab/solids/films.h"
#include "simcore/lab/world.h"
#include "simcore/thermo/flash.h"
#include "simcore/thermo/phases.h"

#include <limits>

namespace enthalpia::lab {
namespace {

/// What one cubic metre of `gas` would gain from the liquid by becoming saturated over it, at the liquid's temperature.
Matter lackOfSaturation(const Portion& liquid, const Matter& gas)
{
    const double pressure = thermo::bubblePressure(liquid.matter, liquid.temperature);
    const Parcel saturated =
        thermo::gasAt(thermo::bubblePoint(liquid.matter, pressure).vapour, liquid.temperature, pressure);
    Matter soluble;
    for (std::size_t i = Water; i < substanceCount; ++i) {
        soluble.mass[i] = i == Water || i == Ethanol || liquid.matter.mass[i] > 0.0 ? gas.mass[i] : 0.0;
    }
    return saturated.matter * (1.0 / saturated.volume) - thermo::gasAt(soluble, liquid.temperature, pressure).matter;
}

} // namespace

network::Node& Spaces::nodeOf(int space) const
{
    return m_world->plumbing.node(Plumbing::nodeOf(space));
}

std::vector<double> Spaces::gasVolumes()
{
    std::vector<double> volumes(m_spaces.size());
    for (const WetCell& cell : m_world->liquidCells.cells()) {
        if (cell.compartment >= 0) {
            volumes[cell.compartment] += cell.volume;
        }
    }
    // The grid knows a space's size only to a part of a cell, so a full one keeps a little gas.
    constexpr double leastGasShare = 0.01;
    for (int space = 0; space < std::ssize(volumes); ++space) {
        const double whole = m_world->compartments.areaOf(space) * m_world->setting.depth;
        m_spaces[space].liquidShare = volumes[space] / whole;
        volumes[space] = std::max(whole - volumes[space], leastGasShare * whole);
    }
    return volumes;
}

void Spaces::start()
{
    m_spaces.resize(m_world->compartments.spaceCount());
    for (Surface& surface : m_world->solids.surfaces()) {
        if (surface.compartment >= 0) {
            m_spaces[surface.compartment].surfaces.push_back(&surface);
        }
    }
    fitToLiquid();
    for (int space = 0; space < std::ssize(m_spaces); ++space) {
        showInAirGrid(space, 0.0);
        // All surfaces radiate to one body in the middle, which holds next to no heat of its own.
        constexpr double capacityPerArea = 2.0;
        const double area = std::pow(nodeOf(space).volume, 2.0 / 3.0);
        m_world->radiators.push_back(m_world->solids.addBody(capacityPerArea * area, m_world->setting.roomTemperature));
    }
}

void Spaces::fitToLiquid()
{
    const std::vector<double> volumes = gasVolumes();
    for (int space = 0; space < std::ssize(m_spaces); ++space) {
        nodeOf(space).volume = volumes[space];
        fillWithRoomAir(nodeOf(space), m_world->setting);
    }
}

void Spaces::takeOver(int space, const Spaces& earlier, int earlierSpace)
{
    m_spaces[space].boiling = earlier.m_spaces[earlierSpace].boiling;
    m_spaces[space].returning = earlier.m_spaces[earlierSpace].returning;
}

void Spaces::prepare(double seconds)
{
    evaporate(seconds);
    dryFilms(seconds);
    const std::vector<double> volumes = gasVolumes();
    for (int space = 0; space < std::ssize(m_spaces); ++space) {
        network::Node& node = nodeOf(space);
        node.content.matter.energy += m_world->air.heatGainedBy(space);
        thermo::flash(node.content, node.pressure);
        // Liquid that rises does work on the gas, from its potential energy, which the ledger leaves outside.
        m_world->ledger.receiveEnergy(node.pressure * (node.volume - volumes[space]));
        node.volume = volumes[space];
        findColdSurfaces(space, seconds);
    }
}

// Below the boiling point, vapour crosses a surface by the Lewis analogy: h / (ρ c) of gas is saturated each second.
double Spaces::sweptVolume(int space, int airCell, double area, double seconds) const
{
    constexpr double inStillGas = 0.005; // m/s
    constexpr double perDraught = 0.0033;
    const int cell = m_world->air.gasCellNear(airCell);
    const double speed = inStillGas + (cell < 0 ? 0.0 : perDraught * m_world->air.speedIn(cell));
    return -nodeOf(space).volume * std::expm1(-speed * area * seconds / nodeOf(space).volume);
}

void Spaces::dry(int space, Surface& surface, double excess, double seconds)
{
    constexpr double mostLatentHeat = 3e6; // J/kg
    network::Node& node = nodeOf(space);
    const Portion film{surface.film, 0.0, m_world->solids.temperature(surface.body)};
    const Matter lack = lackOfSaturation(film, node.content.gas() * (1.0 / node.volume)) *
                        sweptVolume(space, surface.airCell, surface.area, seconds);
    // Half the excess is what the wall may cool by.
    const double most = 0.5 * excess * m_world->solids.capacity(surface.body) / mostLatentHeat;
    for (std::size_t i = Water; i < substanceCount; ++i) {
        if (const double mass = std::min({lack.mass[i], surface.film.mass[i], most}); mass > 0.0) {
            const Matter vapour = vapourOf(i, mass / molarMassOf(i), film.temperature);
            takeFromFilm(m_world->solids, surface, vapour, node.pressure);
            node.content.matter += vapour;
        }
    }
}

void Spaces::dryFilms(double seconds)
{
    constexpr double clearlyWarmer = 0.5; // K
    for (int space = 0; space < std::ssize(m_spaces); ++space) {
        for (Surface* surface : m_spaces[space].surfaces) {
            const double excess = m_world->solids.temperature(surface->body) - m_spaces[space].dewPoint;
            if (excess > clearlyWarmer && surface->film.totalMass() > 0.0) {
                dry(space, *surface, excess, seconds);
            }
        }
    }
}

void Spaces::evaporate(double seconds)
{
    LiquidCells& liquid = m_world->liquidCells;
    for (const FreeSurface::Patch& patch : liquid.surface().patches()) {
        const WetCell& cell = liquid.cells()[patch.wetCell];
        if (cell.compartment < 0 || cell.boiling) {
            continue;
        }
        network::Node& node = nodeOf(cell.compartment);
        const double swept =
            sweptVolume(cell.compartment, m_world->air.cellAt(patch.point, cell.compartment), patch.area, seconds);
        const Matter lack = lackOfSaturation(cell, node.content.gas() * (1.0 / node.volume)) * swept;
        double share = 1.0;
        for (std::size_t i = 0; i < substanceCount; ++i) {
            // A hundredth of a liquid carries off enough heat to cool the rest by several kelvin.
            const double most = std::min(0.5 * cell.matter.mass[i], 0.01 * cell.matter.totalMass());
            share = lack.mass[i] > most ? std::min(share, std::max(most, 0.0) / lack.mass[i]) : share;
        }
        liquid.fronts().takeVapour(patch.wetCell, lack * share, seconds);
        node.content.matter.add(lack, share);
    }
}

// To the network, all the walls below the dew point are one body, and the vapour condenses on it within the solve.
void Spaces::findColdSurfaces(int space, double seconds)
{
    network::Node& node = nodeOf(space);
    const Matter gas = node.content.gas();
    const double dewPoint = thermo::dewPoint(gas, node.pressure);
    const double vapourShare = 1.0 - gas.mass[Air] / gas.totalMass();
    // Film condensation of pure vapour; air in it blocks the way, down to what convection alone brings.
    const double film = 5000.0 * vapourShare * vapourShare * vapourShare + 10.0 * vapourShare;

    Space& own = m_spaces[space];
    own.dewPoint = dewPoint;
    own.cold.clear();
    double total = 0.0;
    double weighted = 0.0;
    for (Surface* surface : own.surfaces) {
        const double temperature = m_world->solids.temperature(surface->body);
        const double area =
            temperature < dewPoint ? surface->area * (1.0 - wetShare(*surface, m_world->liquidCells)) : 0.0;
        if (area > 0.0 && film > 0.0) {
            const double resistance = (surface->resistance + 1.0 / film) / (area * seconds);
            const double conductance = 1.0 / (resistance + 1.0 / m_world->solids.capacity(surface->body));
            own.cold.push_back({surface, conductance * (dewPoint - temperature)});
            total += conductance;
            weighted += conductance * temperature;
        }
    }
    // The conductances already allow for the walls' warming, so the body itself must hardly warm.
    constexpr double asGoodAsEndless = 1e3;
    own.coldTemperature = total > 0.0 ? weighted / total : node.content.temperature;
    node.wall = {.capacity = asGoodAsEndless * total, .temperature = own.coldTemperature};
    node.innerConductance = total / seconds;
}

double Spaces::condense(int space, double seconds)
{
    network::Node& node = nodeOf(space);
    const Space& own = m_spaces[space];
    const double heat = node.wall.capacity * (node.wall.temperature - own.coldTemperature);
    node.wall = {};
    node.innerConductance = 0.0;
    if (own.cold.empty()) {
        return 0.0;
    }
    const Parcel condensate = node.content.liquidPart();
    node.content.add(condensate, -1.0);
    double total = 0.0;
    for (const ColdSurface& cold : own.cold) {
        total += cold.weight;
    }
    for (const auto& [surface, weight] : own.cold) {
        m_world->solids.warm(surface->body, heat * weight / total);
        surface->film.add(condensate.matter, weight / total);
    }
    return condensate.matter.totalMass() / seconds;
}

void Spaces::settle(double seconds)
{
    constexpr double memorySeconds = 20.0;
    const double renewed = -std::expm1(-seconds / memorySeconds);
    for (int space = 0; space < std::ssize(m_spaces); ++space) {
        const network::Node& node = nodeOf(space);
        double released = 0.0;
        for (const network::Pool& pool : node.pools) {
            released += std::max(0.0, pool.released.totalMass());
        }
        double returning = condense(space, seconds);
        for (const Mouths::Mouth& mouth : m_world->mouths.all()) {
            returning +=
                m_world->compartments.ofCell(mouth.gridCell) == space ? mouth.caught.totalMass() / seconds : 0.0;
        }
        Space& own = m_spaces[space];
        own.boiling += renewed * (released / seconds - own.boiling);
        own.returning += renewed * (returning - own.returning);

        // Vapour that streams through a space sweeps its warm and cold corners out.
        const double held = node.content.matter.totalMass();
        showInAirGrid(space, released > 0.0 ? held / (held + released) : 1.0);
    }
}

void Spaces::showInAirGrid(int space, double keptShare)
{
    const network::Node& node = nodeOf(space);
    const double temperature = node.content.temperature;
    m_world->air.followSpace(space, temperature,
                             thermo::gasHeatCapacity(node.content.gas(), temperature, node.pressure), keptShare);
}

std::vector<double> Spaces::pressures() const
{
    std::vector<double> all;
    for (int compartment = Compartments::room; compartment < m_world->compartments.spaceCount(); ++compartment) {
        all.push_back(nodeOf(compartment).pressure);
    }
    return all;
}

double Spaces::reflux(int space) const
{
    constexpr double leastBoiling = 1e-6;
    const Space& own = m_spaces[space];
    return own.boiling > leastBoiling ? std::min(1.0, own.returning / own.boiling)
                                      : std::numeric_limits<double>::quiet_NaN();
}

void Spaces::report(std::vector<Problem>& problems) const
{
    // The share allows for the grid's steps.
    constexpr double burstingShare = 1.05;
    for (int space = 0; space < std::ssize(m_spaces); ++space) {
        const std::vector<int>& cells = m_world->compartments.cellsOf(space);
        const Vec2 place = m_world->barriers.grid().centre(cells[cells.size() / 2]);
        const bool hot = nodeOf(space).pressure > 1.5 * m_world->setting.roomPressure;
        if (nodeOf(space).pressure > burstingPressure) {
            problems.push_back(
                {.message = {SIM_TEXT("Lab",
                                      "The closed vessel at (%1; %2) would burst: its pressure has passed %3 kPa."),
                             {place.x, place.y, burstingPressure / 1e3}},
                 .place = place});
        } else if (hot && m_spaces[space].liquidShare > burstingShare) {
            problems.push_back(
                {.message = {SIM_TEXT("Lab",
                                      "The closed vessel at (%1; %2) would burst: its liquid has no room to expand."),
                             {place.x, place.y}},
                 .place = place});
        }
    }
}

void Spaces::Space::archive(const Archive& archive)
{
    archive.field("dewPoint", dewPoint);
    archive.field("liquidShare", liquidShare);
    archive.field("boiling", boiling);
    archive.field("returning", returning);
}

} // namespace enthalpia::lab
