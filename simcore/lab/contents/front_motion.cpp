// How fronts move by the heat that a step has brought them.

#include "simcore/lab/contents/fronts.h"

namespace enthalpia::lab {
namespace {

/// The kilograms that freeze when a front loses `drawn` joules net. `passed` is the conductance to the liquid times
/// the step, in J/K. A moving front swallows its boundary layer or is shielded by the melt, so the heat that the liquid
/// brings is that of a front at rest times Pe/(1 − e^−Pe).
double freezingBy(double drawn, double passed, double warmth, double specificHeat, double heatOfFusion)
{
    double frozen = 0.0;
    for (int i = 0; i < 4; ++i) {
        const double peclet = passed > 0.0 ? frozen * specificHeat / passed : 0.0;
        const double bernoulli = std::abs(peclet) < 1e-6 ? 1.0 : peclet / std::expm1(std::min(peclet, 50.0));
        frozen = (drawn + passed * warmth * (1.0 - bernoulli)) / (heatOfFusion + specificHeat * warmth);
    }
    return frozen;
}

} // namespace

void Fronts::advance(Front& front, const HeatSystem& heat)
{
    WetCell& cell = m_liquid->cells()[front.wetCell];
    const thermo::Solid& solid = solidOf(cell);
    const double mass = cell.matter.totalMass();
    const double atFront = heat.gained(front.atIce) + heat.gained(front.atLiquid);
    cell.matter.energy += heat.gained(lesserBody(front.wetCell)) + atFront;

    const double before = heat.temperature(front.ice);
    const double after = std::min(before + heat.gained(front.ice) / heat.capacity(front.ice), solid.meltingPoint);
    const double keptInIce = cell.frozenMass * solid.heatCapacity * (after - before);
    const double drawn = keptInIce - heat.gained(front.ice) - atFront;
    const double frozen = freezingBy(drawn, front.toLiquid * heat.seconds(),
                                     std::max(heat.reached(front.liquid) - heat.reached(front.atLiquid), 0.0),
                                     front.specificHeat, solid.heatOfFusion);
    const double total = std::clamp(cell.frozenMass + frozen, 0.0, mass);
    front.grows = total > cell.frozenMass;
    cell.iceTemperature = front.grows ? std::lerp(solid.meltingPoint, after, cell.frozenMass / total) : after;
    cell.frozenMass = total;
}

// Ice that is too little to be a solid particle, and that nothing holds, floats or sinks a cell further.
void Fronts::floatCrumbs(const Front& front)
{
    WetCell& cell = m_liquid->cells()[front.wetCell];
    const int next = solidOf(cell).density < cell.density() ? cell.above : cell.below;
    if (front.touched > 0.0 || next < 0 || !cell.hasFront() || cell.frozenShare() > 0.5) {
        return;
    }
    if (const Portion ice = cell.ice(); ice.volume < 0.25 * m_setting->particleVolume()) {
        cell.matter -= ice.matter;
        cell.frozenMass = 0.0;
        WetCell& taker = m_liquid->cells()[next];
        taker.matter += ice.matter;
        taker.frozenMass += ice.frozenMass;
        taker.noteIce(ice);
    }
}

// Growing ice has one front, wherever the grid cuts its particles. So liquid that has got behind the next cell's ice
// changes places with it.
void Fronts::closeUp(const Front& front)
{
    if (!front.grows || front.touched == 0.0 || front.facing < 0 || m_frontOf[front.facing] < 0) {
        return;
    }
    WetCell& cell = m_liquid->cells()[front.wetCell];
    WetCell& next = m_liquid->cells()[front.facing];
    const Front& ahead = m_fronts[m_frontOf[front.facing]];
    const bool growsAlong = ahead.rise == front.rise && dot(ahead.side, front.side) > 0.0;
    if (!cell.hasFront() || !next.hasFront() || (ahead.touched > 0.0 && !growsAlong)) {
        return;
    }
    const Matter liquid = cell.matter - cell.ice().matter;
    const double mass = std::min(liquid.totalMass(), next.frozenMass);
    const Portion ice = next.ice().part(mass / next.frozenMass);
    const Matter moved = ice.matter - liquid * (mass / liquid.totalMass());
    next.matter -= moved;
    next.frozenMass -= mass;
    cell.matter += moved;
    cell.frozenMass += mass;
    cell.noteIce(ice);
}

// The front moves on into the next cell with the last of the liquid. Left behind, that would warm the ice at once.
void Fronts::pressOutRest(const Front& front)
{
    WetCell& cell = m_liquid->cells()[front.wetCell];
    const double frozen = cell.frozenShare();
    if (front.facing < 0 || frozen < 0.5 || frozen >= 1.0 || cell.hasFront() ||
        cellAt(front.facing).frozenShare() > 0.5) {
        return;
    }
    const Portion ice = cell.ice();
    m_liquid->cells()[front.facing].matter += cell.matter - ice.matter;
    cell.matter = ice.matter;
}

void Fronts::takeHeat(const HeatSystem& heat)
{
    for (Front& front : m_fronts) {
        advance(front, heat);
    }
    for (const Front& front : m_fronts) {
        floatCrumbs(front);
        closeUp(front);
        pressOutRest(front);
    }
}

void Fronts::takeVapour(int wetCell, const Matter& vapour, double seconds)
{
    WetCell& cell = m_liquid->cells()[wetCell];
    if (!cell.hasFront() || solidOf(cell).density >= cell.density()) {
        cell.matter -= vapour;
        return;
    }
    const thermo::Solid& solid = solidOf(cell);
    const Portion ice = cell.ice();
    const double ofIce = ice.matter.energy / ice.frozenMass;
    const double ofLiquid = (cell.matter.energy - ice.matter.energy) / (cell.matter.totalMass() - ice.frozenMass);
    const double drawn = vapour.energy - ofIce * vapour.totalMass();

    // Thin ice passes the loss on to its front within the step, and thick ice cools.
    const double thickness = ice.volume / (cellSize() * m_setting->depth);
    const double lag = 0.5 * thickness * thickness * solid.density * solid.heatCapacity / solid.conductivity;
    const double capacity = ice.frozenMass * solid.heatCapacity;
    cell.iceTemperature = std::min(ice.temperature - drawn * lag / (lag + seconds) / capacity, solid.meltingPoint);
    const double passedOn = drawn + capacity * (cell.iceTemperature - ice.temperature);
    cell.matter -= vapour;
    cell.frozenMass =
        std::clamp(ice.frozenMass - vapour.totalMass() + passedOn / (ofLiquid - ofIce), 0.0, cell.matter.totalMass());
}

} // namespace enthalpia::lab
