#include "simcore/lab/heat/contacts.h"

#include "simcore/lab/contents/free_surface.h"
#include "simcore/lab/contents/fronts.h"
#include "simcore/lab/world.h"
#include "simcore/numerics/flood.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

constexpr double liquidEmissivity = 0.95;
constexpr double widePool = 0.2; // m

/// The wet cell that stands for a cell of the grid, or -1. Boiling and stirring leave small holes under the liquid.
int liquidAt(const LiquidCells& liquid, int gridCell)
{
    const int own = liquid.find(gridCell);
    if (own >= 0 || gridCell < 0) {
        return own;
    }
    const auto [left, right, above, below] = openNeighbours(liquid.barriers(), gridCell);
    const int over = liquid.find(above) >= 0 ? liquid.find(above) : liquid.overHole(gridCell);
    if (over < 0) {
        return -1;
    }
    // Ice does not sag into a hole, but its melt runs in.
    for (const int wet : {over, liquid.find(below), liquid.find(left), liquid.find(right)}) {
        if (wet >= 0 && liquid.cells()[wet].frozenShare() < (wet == over ? 1e-3 : 0.5)) {
            return wet;
        }
    }
    return -1;
}

/// The liquid on a stretch of a surface, and the share of it that is wet.
Puddles::Cover wetness(const LiquidCells& liquid, const Surface& surface, const Surface::Stretch& stretch)
{
    const int gridCell = stretch.gridCell;
    const double rise = std::abs(stretch.toY - stretch.fromY);
    const bool isFloor = surface.outwards.y > 0.0 && rise < 0.1 * Puddles::depth;
    const double diameter = surface.outwards == Vec2{} ? surface.scale : 0.0;
    const double height = std::max({rise, diameter, Puddles::depth});
    // Under a floating body the liquid's top is that body's own face.
    const bool meetsLevel = !isFloor && surface.outwards.y > -0.5;
    const double middle = 0.5 * (stretch.fromY + stretch.toY);
    const auto inPool = meetsLevel ? liquid.surface().submerged(gridCell, middle, height) : std::nullopt;
    if (inPool) {
        // A pipe or a rod that lies level is wet along an arc.
        return {inPool->wetCell,
                diameter > rise ? std::acos(1.0 - 2.0 * inPool->share) / std::numbers::pi : inPool->share};
    }
    const int wet = liquidAt(liquid, gridCell);
    const double share = wet < 0 ? 0.0 : std::min(1.0, 2.0 * liquid.fillOf(liquid.cells()[wet].gridCell));
    const Puddles::Cover puddle = isFloor ? liquid.surface().puddles().in(gridCell) : Puddles::Cover{};
    return puddle.share > share ? puddle : Puddles::Cover{wet, share};
}

/// W/(m²·K) from a floor or a ceiling to the mean of a cell, if the liquid that it chills or warms stays at it.
/// That layer is thinner than the cell at first: the less the cell differs from the next, the thinner. The factor meets
/// the error function's flux within 5 %, and a linear profile's exactly.
std::optional<double> throughStillLayer(const LiquidCells& liquid, const WetCell& cell, Vec2 outwards, double wall)
{
    const int next = outwards.y > 0.0 ? cell.above : cell.below;
    if (std::abs(outwards.y) < 0.9 || next < 0 || cell.frozenMass > 0.0) {
        return std::nullopt;
    }
    const WetCell& beyond = liquid.cells()[next];
    const double steps = (wall - cell.temperature) / (cell.temperature - beyond.temperature);
    if (!(steps > 0.0) || outwards.y * (cell.density() - beyond.density()) <= 0.0) {
        return std::nullopt;
    }
    const double thickness = liquid.barriers().grid().cell * cell.volume / beyond.volume;
    return 2.0 * cell.conductivity / thickness * (1.0 + std::max(steps - 0.5, 0.0) / std::numbers::pi);
}

/// Typical film coefficients of water: convection, in proportion to the liquid's conductivity, and on top of it
/// nucleate boiling, driven by the wall's excess over the boiling point even while the liquid is still cold.
void linkToLiquid(HeatSystem& heat, const Surface& surface, LiquidCells& liquid, int wetCell, double area)
{
    const WetCell& cell = liquid.cells()[wetCell];
    constexpr double convectionPerConductivity = 1000.0; // 1/m
    constexpr double boilingFilm = 5000.0;               // W/(m²·K)
    // Ice melts off a warm solid, which then lies in its liquid.
    const bool melts = cell.frozenMass > 0.0 && heat.temperature(surface.body) > thermo::freezingPoint(cell.matter);
    const double flowing =
        convectionPerConductivity *
        (melts ? thermo::liquidTransport(cell.matter, thermo::freezingPoint(cell.matter)).conductivity
               : cell.conductivity);
    const double convective = std::min(
        flowing, throughStillLayer(liquid, cell, surface.outwards, heat.temperature(surface.body)).value_or(flowing));
    const Fronts::Touch touch{heat.temperature(surface.body), surface.resistance, area, surface.outwards * -1.0,
                              convective};
    if (const auto ice = liquid.fronts().iceAt(heat, wetCell, touch)) {
        heat.link(surface.body, ice->body, area / (surface.resistance + ice->resistance));
        return;
    }
    const bool isFloor = surface.outwards.y > std::abs(surface.outwards.x);
    if (const int sole = isFloor ? liquid.fronts().soleOfWax(wetCell, touch.temperature) : -1; sole >= 0) {
        heat.link(surface.body, sole, area / (surface.resistance + 1.0 / flowing));
    }
    const int body = liquid.fronts().warmedBody(wetCell, touch.temperature);
    const double boiling = heat.temperature(surface.body) > cell.boilingPoint ? boilingFilm : 0.0;
    // A mush lies between a cold wall and the cell's heat.
    const double resistance =
        surface.resistance + (heat.temperature(surface.body) < cell.temperature ? cell.iceResistance : 0.0);
    const double effectiveArea = area / (1.0 + resistance * (convective + boiling));
    heat.link(surface.body, body, (convective + boiling) * effectiveArea);

    // The link counts the boiling from the liquid's temperature, which is too much by this.
    const double excess =
        boiling * effectiveArea * std::max(0.0, cell.boilingPoint - heat.temperature(body)) * heat.seconds();
    heat.addHeat(surface.body, excess);
    heat.addHeat(body, -excess);

    // Bubbles carry the heat off. Were the cell to warm up by it within the step, a small one would slow the boiling.
    if (boiling > 0.0) {
        constexpr double carriedOff = 10.0;
        heat.setCapacity(body, carriedOff * cell.heatCapacity);
    }
}

/// An upright wall meets each of the kinds that lie on one another in a cell.
void linkToLayers(HeatSystem& heat, const Surface& surface, LiquidCells& liquid, int wetCell, double area)
{
    if (liquid.cells()[wetCell].otherKinds == 0.0 || std::abs(surface.outwards.y) > std::abs(surface.outwards.x)) {
        linkToLiquid(heat, surface, liquid, wetCell, area);
        return;
    }
    for (const int layer : liquid.sharingWith(wetCell)) {
        linkToLiquid(heat, surface, liquid, layer, area * liquid.cells()[layer].shareOfLiquid());
    }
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

/// Radiation grows so fast with temperature that a glowing body would swing from step to step, were it linked by the
/// secant. The tangent gives the same flow at the present temperature.
void radiateToRoom(HeatSystem& heat, int body, double room, double conductance)
{
    constexpr double glowing = 1.5;
    const double temperature = heat.temperature(body);
    const double steeper =
        temperature > glowing * room ? radiation(temperature, temperature) / radiation(temperature, room) : 1.0;
    heat.linkToOutside(body, std::lerp(temperature, room, 1.0 / steeper), conductance * steeper);
}

/// What a skin sees of the gas and the surfaces around it.
struct Exposure {
    int airCell = -1;
    double air = 0.0; ///< K
    double surroundings = 0.0;
    double convective = 0.0; ///< W/(m²·K)
    double radiative = 0.0;

    double film() const { return convective + radiative; }

    /// The temperature that it draws a body towards.
    double ambient() const { return (convective * air + radiative * surroundings) / film(); }

    /// The share of the film that is left behind `resistance`.
    double reached(double resistance) const { return 1.0 / (1.0 + resistance * film()); }

    double skinOver(double temperature, double resistance) const
    {
        const double flux = convective * (air - temperature) + radiative * (surroundings - temperature);
        return temperature + flux * resistance * reached(resistance);
    }
};

/// Without `surroundings`, it radiates to the gas's temperature.
Exposure exposureOf(const World& world, const Surface& surface, double temperature, std::optional<double> surroundings)
{
    const int cell = world.air.gasCellNear(surface.airCell);
    const double air = cell < 0 ? world.setting.roomTemperature : world.air.temperature(cell);
    return {cell, air, surroundings.value_or(air),
            airFilm(temperature - air, surface.scale, cell < 0 ? 0.0 : world.air.speedIn(cell)),
            surface.radiating * radiation(temperature, surroundings.value_or(air))};
}

int radiatorOf(const World& world, const Surface& surface)
{
    return surface.compartment >= 0 ? world.radiators[surface.compartment] : -1;
}

inline Exposure exposureInStep(const World& world, const Surface& surface)
{
    const int radiator = radiatorOf(world, surface);
    return exposureOf(world, surface, world.heat.temperature(surface.body),
                      radiator < 0 ? world.setting.roomTemperature : world.heat.temperature(radiator));
}

inline OpenContact linkToGas(World& world, const Surface& surface, const Exposure& exposure, double area)
{
    HeatSystem& heat = world.heat;
    const int cell = exposure.airCell;
    const double effectiveArea = area * exposure.reached(surface.resistance);
    const double skin = exposure.skinOver(heat.temperature(surface.body), surface.resistance);
    if (cell >= 0) {
        heat.link(surface.body, world.air.body(cell), exposure.convective * effectiveArea);
    }
    if (const int radiator = radiatorOf(world, surface); radiator >= 0) {
        heat.link(surface.body, radiator, exposure.radiative * effectiveArea);
    } else {
        // Where the air grid is too coarse to reach, the air is the room's.
        radiateToRoom(heat, surface.body, world.setting.roomTemperature,
                      (cell < 0 ? exposure.film() : exposure.radiative) * effectiveArea);
    }
    return {.airCell = cell, .area = area, .film = exposure.convective, .temperature = skin};
}

OpenContact linkPatchToGas(World& world, const FreeSurface::Patch& patch)
{
    // Over a warm pool the air rises freely, and the size that counts is its area over its rim.
    const double warmPool = std::min(widePool, world.setting.depth / 3.0);
    LiquidCells& liquid = world.liquidCells;
    const WetCell& cell = liquid.cells()[patch.wetCell];
    Surface surface{.body = liquid.body(patch.wetCell),
                    .resistance = cell.iceResistance,
                    .radiating = liquidEmissivity,
                    .scale = cell.temperature > world.setting.roomTemperature ? warmPool : widePool,
                    .compartment = cell.compartment,
                    .airCell = world.air.cellAt(patch.point, cell.compartment)};
    Exposure exposure = exposureInStep(world, surface);
    // Liquid that sinks from the surface is mixed at once, so it has no film there.
    const Fronts::Touch touch{
        exposure.ambient(), 1.0 / exposure.film(), patch.area, {0.0, 1.0}, std::numeric_limits<double>::infinity()};
    if (const auto ice = liquid.fronts().iceAt(world.heat, patch.wetCell, touch)) {
        surface.body = ice->body;
        surface.resistance = ice->resistance;
        exposure = exposureInStep(world, surface);
    }
    return linkToGas(world, surface, exposure, patch.area);
}

} // namespace

double wetShare(const Surface& surface, const LiquidCells& liquid)
{
    double sum = 0.0;
    for (const Surface::Stretch& stretch : surface.stretches) {
        sum += stretch.share * wetness(liquid, surface, stretch).share;
    }
    return std::min(sum, 1.0);
}

double skinTemperatureOfIce(const World& world, Vec2 point, double temperature, double resistance)
{
    const int compartment = world.compartments.at(point);
    if (compartment == Compartments::solid) {
        return temperature;
    }
    const Surface skin{
        .radiating = liquidEmissivity, .scale = widePool, .airCell = world.air.cellAt(point, compartment)};
    const bool inRoom = compartment == Compartments::room;
    const Exposure exposure =
        exposureOf(world, skin, temperature, inRoom ? std::optional(world.setting.roomTemperature) : std::nullopt);
    return exposure.airCell < 0 ? temperature : exposure.skinOver(temperature, resistance);
}

std::vector<OpenContact> linkContacts(World& world)
{
    std::vector<OpenContact> open;
    LiquidCells& liquid = world.liquidCells;
    for (Surface& surface : world.solids.surfaces()) {
        surface.skinExcess = 0.0;
        double dryArea = surface.area;
        for (const Surface::Stretch& stretch : surface.stretches) {
            if (const auto [wet, cover] = wetness(liquid, surface, stretch); wet >= 0) {
                const double area = cover * stretch.share * surface.area;
                linkToLayers(world.heat, surface, liquid, wet, area);
                dryArea -= area;
            }
        }
        if (dryArea > 1e-6 * surface.area && surface.compartment != Compartments::solid) {
            OpenContact contact = linkToGas(world, surface, exposureInStep(world, surface), dryArea);
            surface.skinExcess = contact.temperature - world.heat.temperature(surface.body);
            if (surface.compartment == Compartments::room &&
                (surface.film.totalMass() > 0.0 ||
                 world.air.vapour().condensesAt(contact.airCell, contact.temperature))) {
                contact.surface = static_cast<int>(&surface - world.solids.surfaces().data());
                open.push_back(contact);
            }
        }
    }

    for (const FreeSurface::Patch& patch : liquid.surface().patches()) {
        OpenContact contact = linkPatchToGas(world, patch);
        if (liquid.cells()[patch.wetCell].compartment == Compartments::room && patch.area > 0.0) {
            contact.wetCell = patch.wetCell;
            open.push_back(contact);
        }
    }
    liquid.fronts().linkPhases(world.heat);
    return open;
}

} // namespace enthalpia::lab
