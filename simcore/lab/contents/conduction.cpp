// How heat passes between the cells of free liquid.

#include "simcore/base/constants.h"
#include "simcore/lab/contents/free_surface.h"
#include "simcore/lab/contents/fronts.h"
#include "simcore/lab/contents/in_parallel.h"
#include "simcore/lab/contents/liquid_cells.h"
#include "simcore/numerics/flood.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

/// A solution that is partly frozen.
bool isMush(const WetCell& cell)
{
    return cell.hasIce() && cell.frozenShare() < 0.999 && !cell.isPure();
}

void findTransport(WetCell& cell, double thickness)
{
    const thermo::Transport liquid = thermo::liquidTransport(cell.matter, cell.temperature);
    cell.viscosity = liquid.viscosity;
    cell.conductivity = liquid.conductivity;
    if (const double frozen = cell.frozenShare(); frozen > 0.0 && !cell.hasFront()) {
        const double throughIce = frozen / thermo::solidConductivity(cell.matter);
        cell.conductivity = 1.0 / (throughIce + std::max(1.0 - frozen, 0.0) / liquid.conductivity);
        cell.iceResistance = (isMush(cell) ? 1.0 : 0.5) * thickness * throughIce;
    }
}

/// W/(m²·K) of free convection, Nu = 0.14 Ra^⅓, at a face that is above the liquid (`rise` 1), beside it or below (−1).
/// It is zero where the liquid that the face warms or cools stays at it.
double convectionAt(const WetCell& liquid, double faceTemperature, int rise)
{
    const double temperature = std::max(faceTemperature, thermo::freezingPoint(liquid.matter));
    const double denser = liquid.volume / thermo::liquidAt(liquid.matter, temperature, liquid.gasPressure).volume - 1.0;
    const double driving = rise == 0 ? std::abs(denser) : std::max(rise * denser, 0.0);
    const double diffusivities =
        liquid.viscosity / liquid.density() * liquid.conductivity * liquid.volume / liquid.heatCapacity;
    return 0.14 * liquid.conductivity * std::cbrt(gravity * driving / diffusivities);
}

/// W/(m²·K) where two kinds meet, or ice and liquid. `b` lies on `a` (`rise` 1) or beside it.
double filmBetween(const WetCell& a, const WetCell& b, int rise)
{
    // The colder liquid rides on its own vapour, as nitrogen does on water.
    constexpr double filmBoiling = 200.0;
    if (a.kind != b.kind && (a.temperature < b.temperature ? a : b).boiling) {
        return filmBoiling;
    }
    if (a.hasIce() && b.hasIce()) {
        return 0.0;
    }
    if (a.hasIce() || b.hasIce()) {
        return a.hasIce() ? convectionAt(b, a.temperature, -rise) : convectionAt(a, b.temperature, rise);
    }
    const double face = 0.5 * (a.temperature + b.temperature);
    const double inA = convectionAt(a, face, rise);
    const double inB = convectionAt(b, face, -rise);
    return inA > 0.0 && inB > 0.0 ? inA * inB / (inA + inB) : 0.0;
}

/// The resistance from where a cell has its temperature to its face, per cell size. In a mush that is the
/// front, which has only ice on one side of it and only liquid on the other.
double resistanceTowards(const WetCell& cell, const WetCell& neighbour)
{
    if (cell.kind != neighbour.kind || !isMush(cell) || isMush(neighbour)) {
        return 0.5 / cell.conductivity;
    }
    return (neighbour.hasIce() ? cell.frozenShare() : 1.0 - cell.frozenShare()) / neighbour.conductivity;
}

/// Between solid ice and a solution without any. The front lies at their face, however warm the liquid's middle still
/// is.
double conductivityAtFront(const WetCell& ice, const WetCell& liquid)
{
    const double belowMelting = thermo::freezingPoint(liquid.matter) - ice.temperature;
    const double difference = liquid.temperature - ice.temperature;
    const bool freezes = ice.kind == liquid.kind && !isMush(ice) && belowMelting > 0.0 && difference >= belowMelting;
    return freezes ? 2.0 * ice.conductivity * belowMelting / difference : 0.0;
}

} // namespace

void LiquidCells::link(HeatSystem& heat, int a, int b, double touching, int rise)
{
    const WetCell& one = m_cells[a];
    const WetCell& other = m_cells[b];
    // A mere trace with a whole face would spoil the solve's rounding.
    constexpr double trace = 1e-4;
    touching = std::min(touching, std::min(one.volume, other.volume) * m_perCellVolume / trace);
    if (one.kind == other.kind && one.frozenMass == 0.0 && other.frozenMass == 0.0) {
        const double conductivity = 1.0 / (0.5 / one.conductivity + 0.5 / other.conductivity);
        heat.link(body(a), body(b), conductivity * m_setting->depth * touching);
        return;
    }
    const double cellSize = m_barriers->grid().cell;
    const double area = cellSize * m_setting->depth * touching;
    Vec2 direction = rise == 0 ? Vec2{1.0, 0.0} : Vec2{0.0, 1.0};
    if (one.gridCell == other.gridCell) {
        direction = {0.0, other.density() < one.density() ? 1.0 : -1.0};
    }
    if (one.kind == other.kind && m_fronts->linkCells(heat, a, b, area, direction)) {
        return;
    }
    double conductivity = 1.0 / (resistanceTowards(one, other) + resistanceTowards(other, one));
    if (one.kind != other.kind || one.hasIce() != other.hasIce()) {
        conductivity = std::max(conductivity, filmBetween(one, other, rise) * cellSize);
    }
    if (one.hasIce() != other.hasIce()) {
        conductivity =
            std::max(conductivity, one.hasIce() ? conductivityAtFront(one, other) : conductivityAtFront(other, one));
    }
    const double resistance = cellSize / conductivity;
    const auto [cold, warm] = one.temperature < other.temperature ? std::pair(a, b) : std::pair(b, a);
    const Fronts::Touch touch{heat.temperature(body(cold)), resistance, area, direction * (warm == a ? 1.0 : -1.0)};
    const auto ice = one.kind == other.kind ? std::nullopt : m_fronts->iceAt(heat, warm, touch);
    const Fronts::IceFace face = ice.value_or(Fronts::IceFace{body(warm)});
    heat.link(body(cold), face.body, area / (resistance + face.resistance));
}

/// The share of a cell's face that a layer covers, if it runs out as thin as a puddle.
double LiquidCells::spreadOf(int wetCell) const
{
    const WetCell& cell = m_cells[wetCell];
    const bool goesOn = cell.above >= 0 || cell.below >= 0;
    return goesOn ? 1.0 : std::min(1.0, cell.volume / (m_barriers->grid().cell * m_setting->depth * Puddles::depth));
}

void LiquidCells::linkSideways(HeatSystem& heat, int main)
{
    bool meetsItsLike = false;
    for (const int layer : sharingWith(main)) {
        if (const int right = m_cells[layer].right; right >= 0) {
            link(heat, layer, right, std::min(fillBy(layer), fillBy(right)), 0);
            meetsItsLike = true;
        }
    }
    const int gridCell = m_gridCells[main];
    if (const int right = !meetsItsLike && m_barriers->openToRight(gridCell) ? find(gridCell + 1) : -1; right >= 0) {
        link(heat, main, right, std::min(fillOf(m_cells[main]), fillOf(m_cells[right])), 0);
    }
}

// The kinds lie on one another and meet once, however their particles mingle.
void LiquidCells::linkUpwards(HeatSystem& heat, int main)
{
    const WetCell& cell = m_cells[main];
    const auto layers = sharingWith(main);
    if (layers.size() > 1 && std::ranges::all_of(layers, [this](int wet) { return m_cells[wet].above >= 0; })) {
        for (const int layer : layers) {
            const int above = m_cells[layer].above;
            link(heat, layer, above, 2.0 / (m_cells[layer].shareOfLiquid() + m_cells[above].shareOfLiquid()), 1);
        }
        return;
    }
    for (const int layer : layers) {
        if (layer != main) {
            link(heat, main, layer, spreadOf(layer), 0);
        }
    }
    const int over = cell.over >= 0 ? cell.over : overHole(openNeighbours(*m_barriers, cell.gridCell)[2]);
    if (over < 0) {
        return;
    }
    const int lower = lightestWith(main);
    const int upper = heaviestWith(over);
    if (m_cells[lower].kind != m_cells[upper].kind) {
        link(heat, lower, upper, spreadOf(upper), 1);
        return;
    }
    if (m_cells[upper].isSolid()) {
        link(heat, lower, upper, std::min(fillOf(cell), coverBy(upper)), 1);
        return;
    }
    // A layer is thinner than a cell that it shares, and a floor need not lie on a line of the grid.
    const bool onFloor = openNeighbours(*m_barriers, cell.gridCell)[3] < 0 && cell.frozenMass == 0.0;
    const double below = onFloor ? m_cells[lower].volume * m_perCellVolume : m_cells[lower].shareOfLiquid();
    // A top cell that is not full counts as narrow, since it shares its surface with this one, but ice as thin.
    const bool isIce = m_cells[upper].frozenShare() > 0.5;
    const double touching = isIce ? fillOf(cell) : std::min(fillOf(cell), fillOf(m_cells[upper]));
    link(heat, lower, upper, touching * 2.0 / (below + (isIce ? fillBy(upper) : m_cells[upper].shareOfLiquid())), 1);
}

void LiquidCells::joinHeatStep(HeatSystem& heat)
{
    m_firstBody = heat.bodyCount();
    forCellsInParallel(m_cells.size(),
                       [this](int i) { findTransport(m_cells[i], m_barriers->grid().cell * fillBy(i)); });
    for (const WetCell& cell : m_cells) {
        heat.addBody(cell.heatCapacity, cell.temperature);
    }
    m_fronts->joinHeatStep(heat);
    m_surface->puddles().joinHeatStep(*this, heat);
    for (const FreeSurface::Slick& slick : m_surface->slicks()) {
        link(heat, slick.under, slick.over, slick.area / (m_barriers->grid().cell * m_setting->depth), 1);
    }
    for (int i = 0; i < std::ssize(m_cells); ++i) {
        if (find(m_gridCells[i]) == i) {
            linkSideways(heat, i);
            linkUpwards(heat, i);
        }
    }
}

void LiquidCells::takeHeat(const HeatSystem& heat)
{
    for (int i = 0; i < std::ssize(m_cells); ++i) {
        WetCell& cell = m_cells[i];
        cell.matter.energy += heat.gained(body(i));
        // Each particle nears what the cell touches, and its four neighbours across half the distance.
        const double conductance = heat.surroundings(body(i)).conductance + 12.0 * cell.conductivity * m_setting->depth;
        cell.uneven *= cell.heatCapacity / (cell.heatCapacity + conductance * heat.seconds());
    }
    m_fronts->takeHeat(heat);
}

} // namespace enthalpia::lab
