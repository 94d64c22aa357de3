#include "simcore/lab/heat/contacts.h"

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

/// W/(m²·K), such that it gives σ (T⁴ − T_room⁴).
double radiation(double temperature, double room)
{
    constexpr double stefanBoltzmann = 5.670374e-8;
    return stefanBoltzmann * (temperature * temperature + room * room) * (temperature + room);
}

void linkToGas(HeatSystem& heat, const Setting& setting, const AirGrid& air, const Surface& surface, double area)
{
    const double temperature = heat.temperature(surface.body);
    const int cell = air.gasCellNear(surface.airCell);
    const double gas = cell < 0 ? setting.roomTemperature : air.temperature(cell);
    const bool facesRoom = surface.compartment == Compartments::room;
    const double convective = airFilm(temperature - gas, surface.scale, cell < 0 ? 0.0 : air.speedIn(cell));
    const double radiative = facesRoom ? surface.radiating * radiation(temperature, setting.roomTemperature) : 0.0;
    const double effectiveArea = area / (1.0 + surface.resistance * (convective + radiative));
    if (cell >= 0) {
        heat.link(surface.body, air.body(cell), convective * effectiveArea);
    }
    if (facesRoom) {
        // Where the air grid is too coarse to reach, the air is the room's.
        heat.linkToOutside(surface.body, setting.roomTemperature,
                           (radiative + (cell < 0 ? convective : 0.0)) * effectiveArea);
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

void linkContacts(HeatSystem& heat, const Setting& setting, const Solids& solids, const LiquidCells& liquid,
                  const AirGrid& air)
{
    for (const Surface& surface : solids.surfaces()) {
        double dryArea = surface.area;
        for (const int gridCell : surface.liquidCells) {
            if (const int wet = liquid.find(gridCell); wet >= 0) {
                const double area =
                    wetness(liquid, gridCell) * surface.area / static_cast<double>(surface.liquidCells.size());
                linkToLiquid(heat, surface, liquid.cells()[wet], liquid.body(wet), area);
                dryArea -= area;
            }
        }
        if (dryArea > 1e-6 * surface.area) {
            linkToGas(heat, setting, air, surface, dryArea);
        }
    }

    constexpr double liquidEmissivity = 0.95;
    constexpr double poolScale = 0.2;
    for (const LiquidCells::Patch& patch : liquid.surface()) {
        const int compartment = liquid.cells()[patch.wetCell].compartment;
        linkToGas(heat, setting, air,
                  {.body = liquid.body(patch.wetCell),
                   .radiating = liquidEmissivity,
                   .scale = poolScale,
                   .compartment = compartment,
                   .airCell = air.cellAt(patch.point, compartment)},
                  patch.area);
    }
}

} // namespace enthalpia::lab
