#include "simcore/lab/contents/fronts.h"

#include "simcore/base/constants.h"
#include "simcore/lab/liquid/solvers.h"

namespace enthalpia::lab {
namespace {

/// m. Thinner ice counts as this thick, which is about as good as a contact gets.
constexpr double thinnestSkin = 2e-4;

/// J/K
double capacityOfLiquid(const WetCell& cell)
{
    return cell.heatCapacity - cell.frozenMass * solidOf(cell).heatCapacity;
}

double specificHeatOfLiquid(const WetCell& cell)
{
    return capacityOfLiquid(cell) / (cell.matter.totalMass() - cell.frozenMass);
}

/// 1 for above, −1 for below, 0 for beside.
int riseOf(Vec2 direction)
{
    if (std::abs(direction.y) <= std::abs(direction.x)) {
        return 0;
    }
    return direction.y > 0.0 ? 1 : -1;
}

/// W/(m²·K) from the middle of a cell's liquid, which is `thickness` deep, to its ice.
double filmAtIce(const WetCell& liquid, double thickness, int rise)
{
    const double convection = convectionAtIce(liquid, rise);
    return convection > 0.0 ? convection : 2.0 * liquid.conductivity / thickness;
}

} // namespace

double convectionAtIce(const WetCell& liquid, int rise)
{
    const std::size_t main = liquid.mainSubstance();
    const thermo::Solid& solid = solidOf(liquid);
    const double warmth = liquid.temperature - solid.meltingPoint;
    if (warmth <= 0.0 || liquid.viscosity > WetCell::thickestCurrent) {
        return 0.0;
    }
    const auto volumeAt = [&](double share) {
        return thermo::substances().fluid(main).liquidVolume(thermo::GridPoint(solid.meltingPoint + share * warmth));
    };
    const double own = volumeAt(1.0);
    if (rise * (volumeAt(0.99) - own) > 0.0) {
        return 0.0;
    }
    // Water is densest somewhere between.
    const auto [least, most] = std::minmax({volumeAt(0.0), volumeAt(0.25), volumeAt(0.5), volumeAt(0.75), own});
    const double diffusivities = liquid.viscosity * own * liquid.conductivity * own / specificHeatOfLiquid(liquid);
    return 0.14 * liquid.conductivity * std::cbrt(gravity * (most - least) / own / diffusivities);
}

void Fronts::joinHeatStep(HeatSystem& heat)
{
    m_fronts.clear();
    m_frontOf.assign(m_liquid->cells().size(), -1);
    for (int i = 0; i < std::ssize(m_frontOf); ++i) {
        if (cellAt(i).frozenMass > 0.0 && cellAt(i).hasFront()) {
            add(heat, i);
        }
    }
}

int Fronts::lesserBody(int wetCell) const
{
    if (m_frontOf[wetCell] < 0) {
        return -1;
    }
    const Front& front = m_fronts[m_frontOf[wetCell]];
    return front.ice == m_liquid->body(wetCell) ? front.liquid : front.ice;
}

int Fronts::meltedBody(int wetCell, double temperature)
{
    if (m_frontOf[wetCell] < 0) {
        return m_liquid->body(wetCell);
    }
    Front& front = m_fronts[m_frontOf[wetCell]];
    front.warmth = std::max(front.warmth, temperature - solidOf(cellAt(wetCell)).meltingPoint);
    return front.atLiquid;
}

int Fronts::warmedBody(int wetCell, double temperature)
{
    const int own = m_liquid->body(wetCell);
    return liquidBody(wetCell) == own ? own : meltedBody(wetCell, temperature);
}

int Fronts::soleOfWax(int wetCell, double temperature)
{
    const WetCell& onFloor = cellAt(wetCell);
    if (m_setting->liquid->media[onFloor.kind].type != Medium::Type::Meltable || onFloor.frozenShare() > 0.5 ||
        onFloor.above < 0 || cellAt(onFloor.above).frozenShare() <= 0.5) {
        return -1;
    }
    constexpr double crumbs = 0.1;
    return meltedBody(onFloor.frozenShare() > crumbs ? wetCell : onFloor.above, temperature);
}

double Fronts::thicknessOf(const WetCell& cell) const
{
    // A trace would conduct without bound.
    constexpr double thinnest = 1e-6; // m
    return std::max(cellSize() * m_liquid->fillOf(cell.gridCell) * cell.shareOfLiquid(), thinnest);
}

int Fronts::liquidBody(int wetCell) const
{
    return m_frontOf[wetCell] < 0 ? m_liquid->body(wetCell) : m_fronts[m_frontOf[wetCell]].liquid;
}

void Fronts::add(HeatSystem& heat, int wetCell)
{
    const WetCell& cell = cellAt(wetCell);
    const thermo::Solid& solid = solidOf(cell);
    const double massPerThickness = solid.density * cellSize() * m_setting->depth;
    const double thickness = std::max(cell.frozenMass / massPerThickness, thinnestSkin);
    const double ofLiquid = capacityOfLiquid(cell);
    const std::pair ice(thickness * massPerThickness * solid.heatCapacity, cell.ice().temperature);
    const std::pair liquid(ofLiquid, cell.temperature);
    const bool mostlyIce = cell.frozenShare() > 0.5;
    const auto& [greater, lesser] = mostlyIce ? std::tie(ice, liquid) : std::tie(liquid, ice);
    const int own = m_liquid->body(wetCell);
    heat.setCapacity(own, greater.first);
    heat.setTemperature(own, greater.second);
    const int added = heat.addBody(lesser.first, lesser.second);
    m_frontOf[wetCell] = static_cast<int>(m_fronts.size());
    m_fronts.push_back({.wetCell = wetCell,
                        .ice = mostlyIce ? own : added,
                        .liquid = mostlyIce ? added : own,
                        .atIce = heat.addBody(cell.heatCapacity, solid.meltingPoint),
                        .atLiquid = heat.addBody(cell.heatCapacity, solid.meltingPoint),
                        .iceResistance = 0.5 * thickness / solid.conductivity,
                        .specificHeat = specificHeatOfLiquid(cell)});
}

std::optional<Fronts::IceFace> Fronts::iceAt(HeatSystem& heat, int wetCell, const Touch& touch)
{
    const WetCell& cell = cellAt(wetCell);
    const thermo::Solid& solid = solidOf(cell);
    const double chill = solid.meltingPoint - touch.temperature;
    const int rise = riseOf(touch.direction);
    const bool floatsUpToIt = cell.frozenMass > 0.0 && rise > 0 && solid.density < cell.density();
    if ((chill <= 0.0 && !floatsUpToIt && !isSolid(wetCell)) || !cell.isPure()) {
        return std::nullopt;
    }
    if (isSolid(wetCell)) {
        const double resistance = std::max(cell.iceResistance, 0.5 * thinnestSkin / solid.conductivity);
        return chill > 0.0 ? std::optional(IceFace{m_liquid->body(wetCell), resistance}) : std::nullopt;
    }
    if (m_frontOf[wetCell] < 0) {
        const double convection = convectionAtIce(cell, rise);
        const double film =
            convection > 0.0 ? std::max(convection, touch.leastFilm) : 2.0 * cell.conductivity / thicknessOf(cell);
        if (chill <= touch.resistance * (cell.temperature - solid.meltingPoint) * film) {
            return std::nullopt;
        }
        add(heat, wetCell);
    }
    Front& front = m_fronts[m_frontOf[wetCell]];
    front.touched += touch.area;
    front.side = front.side + touch.direction * touch.area;
    front.toCold += touch.area / (touch.resistance + 2.0 * front.iceResistance);
    front.chill = std::max(front.chill, chill);
    return IceFace{front.ice, front.iceResistance};
}

// Ice swells and floats up through the grid, so the heights of its particles tell the way better than the cells do.
double Fronts::wayThroughIce(int wetCell, int solid, Vec2 direction) const
{
    if (direction.y == 0.0) {
        return isSolid(wetCell) ? cellSize() : 0.5 * cellSize();
    }
    const double apart = std::abs(cellAt(solid).centreHeight - cellAt(wetCell).centreHeight);
    return isSolid(wetCell) ? apart : apart - 0.5 * cellAt(wetCell).volume / (cellSize() * m_setting->depth);
}

bool Fronts::linkCells(HeatSystem& heat, int a, int b, double area, Vec2 direction)
{
    if (!cellAt(a).isPure() || !cellAt(b).isPure()) {
        return false;
    }
    if (isSolid(a)) {
        std::swap(a, b);
        direction = direction * -1.0;
    }
    const double half = 0.5 * cellSize();
    const WetCell& one = cellAt(a);
    const WetCell& other = cellAt(b);
    if (!isSolid(b)) {
        // As far as both are frozen, the front runs through both. What one has more lies at its far side.
        const double shared = std::min(one.frozenShare(), other.frozenShare());
        const auto resistanceIn = [&](const WetCell& cell) {
            return half * (1.0 - cell.frozenShare()) / (1.0 - shared) / cell.conductivity;
        };
        heat.link(liquidBody(a), liquidBody(b), (1.0 - shared) * area / (resistanceIn(one) + resistanceIn(other)));
        if (shared > 0.0) {
            heat.link(m_fronts[m_frontOf[a]].ice, m_fronts[m_frontOf[b]].ice,
                      shared * area * solidOf(one).conductivity / cellSize());
        }
        return true;
    }
    const double meltingPoint = solidOf(one).meltingPoint;
    const double throughIce = std::max(wayThroughIce(a, b, direction), 0.25 * half) / solidOf(other).conductivity;
    if (isSolid(a)) {
        heat.link(m_liquid->body(a), m_liquid->body(b), area / throughIce);
        return true;
    }
    // Ice at its melting point counts as a little colder, so that it meets the ice of a front.
    const Touch touch{std::min(other.temperature, meltingPoint - 1e-9), throughIce, area, direction};
    if (const auto ice = iceAt(heat, a, touch)) {
        heat.link(m_liquid->body(b), ice->body, area / (throughIce + ice->resistance));
    } else {
        // The front lies at their face.
        const double across = one.temperature - other.temperature;
        const double share = across > 0.0 ? std::clamp((one.temperature - meltingPoint) / across, 0.0, 1.0) : 1.0;
        heat.link(m_liquid->body(a), m_liquid->body(b), share * area * filmAtIce(one, cellSize(), riseOf(direction)));
    }
    return true;
}

// In a corner, it faces the side that is still liquid.
void Fronts::findFacing(Front& front) const
{
    const WetCell& cell = cellAt(front.wetCell);
    const int beside = front.side.x > 0.0 ? cell.left : cell.right;
    const int upright = front.side.y > 0.0 ? cell.below : cell.above;
    const auto isOpen = [this](int next) { return next >= 0 && cellAt(next).frozenShare() <= 0.5; };
    const bool inCorner = front.side.x != 0.0 && front.side.y != 0.0 && isOpen(beside) != isOpen(upright);
    front.rise = riseOf(!inCorner ? front.side : Vec2{0.0, isOpen(upright) ? front.side.y : 0.0});
    front.facing = front.rise == 0 ? beside : upright;
}

// Its capacities make a front yield only as far as a step would freeze or melt more than there is.
void Fronts::holdMeltingPoint(const Front& front, HeatSystem& heat) const
{
    constexpr double leastYield = 0.5; // K
    const WetCell& cell = cellAt(front.wetCell);
    const thermo::Solid& solid = solidOf(cell);
    const double toFreeze = solid.heatOfFusion * (cell.matter.totalMass() - cell.frozenMass);
    const double tooCold = front.toCold > 0.0 ? front.chill - toFreeze / (front.toCold * heat.seconds()) : 0.0;
    heat.setCapacity(front.atIce, toFreeze / std::max(tooCold, leastYield));
    const double tooWarm = std::max({front.warmth, cell.temperature - solid.meltingPoint, leastYield});
    heat.setCapacity(front.atLiquid, cell.heatCapacity + solid.heatOfFusion * cell.frozenMass / tooWarm);
}

void Fronts::linkPhases(HeatSystem& heat)
{
    const double face = cellSize() * m_setting->depth;
    for (Front& front : m_fronts) {
        const WetCell& cell = cellAt(front.wetCell);
        const double frozen = cell.frozenShare();
        // A skin is as large as what it grows on. A loose lump, or a thick skin, spans its cell.
        const double base = std::max(length(front.side), 0.5 * front.touched);
        const double area = std::lerp(base, std::max(base, face),
                                      front.touched > 0.0 ? frozen : std::min(1.0, 2.0 * std::sqrt(frozen)));
        heat.link(front.ice, front.atIce, area / front.iceResistance);
        holdMeltingPoint(front, heat);

        findFacing(front);
        const int rise = front.rise;
        const int facing = front.facing;
        const double convection =
            facing >= 0 && cellAt(facing).frozenMass == 0.0 ? convectionAtIce(cellAt(facing), rise) : 0.0;
        if (convection > 0.0) {
            // The film is the whole way from the ice to the bulk, so the cell's own liquid goes with the bulk.
            constexpr double closely = 10.0;
            heat.link(front.liquid, liquidBody(facing), closely * convection * area);
        }
        // However many sides it grows on, the liquid sees a skin that is no wider than its cell.
        front.toLiquid = std::min(area, face) *
                         (convection > 0.0 ? convection : filmAtIce(cell, thicknessOf(cell) * (1.0 - frozen), rise));
        heat.link(front.liquid, front.atLiquid, front.toLiquid);
    }
}

} // namespace enthalpia::lab
