#include "simcore/lab/heat/contacts.h"

#include "simcore/lab/world.h"

namespace enthalpia::lab {
namespace {

double wetness(const LiquidCells& liquid, int gridCell)
{
    return std::min(1.0, 2.0 * liquid.fillOf(gridCell));
}

/// Typical film coefficients of water: convection, in proportion to the liquid's conductivity, and on top of it
/// nucleate boiling, driven by the wall's excess over the boiling point even while the liquid is still cold.
void linkToLiquid(HeatSystem& heat, const Surface& surface, const WetCell& cell, int body, double area)
{
    constexpr double convectionPerConductivity = 1000.0; // 1/m
    constexpr double boilingFilm = 5000.0;               // W/(m²·K)
    const double convective = convectionPerConductivity * cell.conductivity;
    const double boiling = heat.temperature(surface.body) > cell.boilingPoint ? boilingFilm : 0.0;
    const double effectiveArea = area / (1.0 + surface.resistance * (convective + boiling));
    heat.link(surface.body, body, (convective + boiling) * effectiveArea);

    // The link counts the boiling from the liquid's temperature, which is too much by this.
    const double excess =
        boiling * effectiveArea * std::max(0.0, cell.boilingPoint - cell.temperature) * heat.seconds();
    heat.addHeat(surface.body, excess);
    heat.addHeat(body, -excess);
}

/// W/(m²·K). Laminar free convection in air, h = 1.4 (ΔT/L)^¼, plus the usual allowance for a draught.
double airFilm(double temperatureDifference, double scale, double speed)
{
    constexpr double stillAir = 2.0;
    return std::max(stillAir, 1.4 * std::sqrt(std::sqrt(std::abs(temperatureDifference) / scale))) + 4.0 * speed;
}

/// W/(m²·K), such that it gives σ (T⁴ − T_other⁴).
double radiation(double temperature, double other)
{
    constexpr double stefanBoltzmann = 5.670374e-8;
    return stefanBoltzmann * (temperature * temperature + other * other) * (temperature + other);
}

void linkToGas(World& world, const Surface& surface, double area)
{
    HeatSystem& heat = world.heat;
    const double room = world.setting.roomTemperature;
    const double temperature = heat.temperature(surface.body);
    const int cell = world.air.gasCellNear(surface.airCell);
    const int radiator = surface.compartment >= 0 ? world.radiators[surface.compartment] : -1;
    const double convective =
        cell < 0 ? airFilm(temperature - room, surface.scale, 0.0)
                 : airFilm(temperature - world.air.temperature(cell), surface.scale, world.air.speedIn(cell));
    const double radiative =
        surface.radiating * radiation(temperature, radiator < 0 ? room : heat.temperature(radiator));
    const double effectiveArea = area / (1.0 + surface.resistance * (convective + radiative));
    if (cell >= 0) {
        heat.link(surface.body, world.air.body(cell), convective * effectiveArea);
    }
    if (radiator >= 0) {
        heat.link(surface.body, radiator, radiative * effectiveArea);
    } else {
        // Where the air grid is too coarse to reach, the air is the room's.
        heat.linkToOutside(surface.body, room, (radiative + (cell < 0 ? convective : 0.0)) * effectiveArea);
    }
}

} // namespace

double wetShare(const Surface& surface, const LiquidCells& liquid)
{
    double sum = 0.0;
    for (const int gridCell : surface.liquidCells) {
        sum += wetness(liquid, gridCell);
    }
    return sum / static_cast<double>(surface.liquidCells.size());
}

void linkContacts(World& world)
{
    const LiquidCells& liquid = world.liquidCells;
    for (const Surface& surface : world.solids.surfaces()) {
        double dryArea = surface.area;
        for (const int gridCell : surface.liquidCells) {
            if (const int wet = liquid.find(gridCell); wet >= 0) {
                const double area =
                    wetness(liquid, gridCell) * surface.area / static_cast<double>(surface.liquidCells.size());
                linkToLiquid(world.heat, surface, liquid.cells()[wet], liquid.body(wet), area);
                dryArea -= area;
            }
        }
        if (dryArea > 1e-6 * surface.area && surface.compartment != Compartments::solid) {
            linkToGas(world, surface, dryArea);
        }
    }

    constexpr double liquidEmissivity = 0.95;
    constexpr double poolScale = 0.2;
    for (const LiquidCells::Patch& patch : liquid.surface()) {
        const int compartment = liquid.cells()[patch.wetCell].compartment;
        linkToGas(world,
                  {.body = liquid.body(patch.wetCell),
                   .radiating = liquidEmissivity,
                   .scale = poolScale,
                   .compartment = compartment,
                   .airCell = world.air.cellAt(patch.point, compartment)},
                  patch.area);
    }
}

} // namespace enthalpia::lab
