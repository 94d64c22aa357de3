#include "simcore/lab/air/air_grid.h"

#include "simcore/base/constants.h"
#include "simcore/lab/contents/free_surface.h"
#include "simcore/lab/parts/part.h"
#include "simcore/numerics/flood.h"

namespace enthalpia::lab {

AirGrid::AirGrid(const Setting& setting, const Barriers& liquidBarriers, const Compartments& compartments)
    : m_setting(&setting), m_barriers(Grid::covering(setting.size, setting.airCell), liquidBarriers.segments()),
      m_flow(m_barriers), m_vapour(setting, grid()), m_roomCellCapacity(m_vapour.molesPerCell() * airMolarHeatCapacity),
      m_temperatures(grid().count(), setting.roomTemperature), m_lift(grid().count()),
      m_spaces(compartments.spaceCount())
{
    for (int cell = 0; cell < grid().count(); ++cell) {
        m_liquidCells.push_back(liquidBarriers.homeCell(grid().centre(cell)));
        const int compartment = compartments.ofCell(m_liquidCells.back());
        m_compartments.push_back(compartment);
        m_zones.push_back(compartment + 1);
        if (compartment >= 0) {
            m_spaces[compartment].cells.push_back(cell);
        }
    }
    m_flow.setZones(m_zones);
}

int AirGrid::cellAt(Vec2 point, int compartment) const
{
    if (const int cell = m_barriers.homeCell(point); cell >= 0 && m_compartments[cell] == compartment) {
        return cell;
    }
    if (compartment < 0 || m_spaces[compartment].cells.empty()) {
        return -1;
    }
    return std::ranges::min(m_spaces[compartment].cells, {},
                            [&](int cell) { return length(grid().centre(cell) - point); });
}

int AirGrid::gasCellNear(int cell) const
{
    if (cell < 0 || holdsGas(cell)) {
        return cell;
    }
    const int above = cell + grid().columns;
    return m_barriers.openAbove(cell) && m_zones[above] == m_compartments[cell] + 1 && holdsGas(above) ? above : -1;
}

double AirGrid::temperatureAround(int cell, Vec2 point) const
{
    const auto [left, right, above, below] = openNeighbours(m_barriers, cell);
    const Vec2 offset = (point - grid().centre(cell)) * (1.0 / grid().cell);
    const auto towards = [&](int neighbour, double share) {
        const bool joined = neighbour >= 0 && m_zones[neighbour] == m_zones[cell];
        return joined ? std::min(std::abs(share), 0.5) * (temperature(neighbour) - temperature(cell)) : 0.0;
    };
    return temperature(cell) + towards(offset.x < 0.0 ? left : right, offset.x) +
           towards(offset.y < 0.0 ? below : above, offset.y);
}

void AirGrid::giveWayTo(const LiquidCells& liquid)
{
    // Two thresholds and a pause, so that moving liquid does not change the flow's matrix in every step.
    constexpr double floodedAbove = 0.7;
    constexpr int pause = 3;
    if (m_zonesHeld > 0) {
        --m_zonesHeld;
        return;
    }
    bool changed = false;
    for (int cell = 0; cell < grid().count(); ++cell) {
        const auto inPool = liquid.surface().submerged(m_liquidCells[cell], grid().centre(cell).y, 0.25 * grid().cell);
        const double fill = inPool ? inPool->share : liquid.fillOf(m_liquidCells[cell]);
        const bool flooded = holdsGas(cell) ? fill > floodedAbove : fill > 0.0;
        const int zone = flooded ? -1 : m_compartments[cell] + 1;
        changed = changed || zone != m_zones[cell];
        m_zones[cell] = zone;
    }
    if (changed) {
        m_zonesHeld = pause;
        m_flow.setZones(m_zones);
    }
}

void AirGrid::vent(Vec2 point, const Matter& gas, double temperature, double seconds)
{
    const int cell = gasCellNear(cellAt(point, Compartments::room));
    if (cell < 0) {
        return;
    }
    if (m_vents.empty() || m_vents.back().cell != cell || m_vents.back().temperature != temperature) {
        m_vents.push_back({cell, {}, temperature, seconds});
    }
    m_vents.back().gas += gas;
}

/// What is more than the air can take, or than belongs to a step that has become shorter, stays gone.
std::vector<AirFlow::Spring> AirGrid::openVents(double seconds, Ledger& ledger)
{
    constexpr double fastest = 5.0; // m/s
    std::erase_if(m_vents, [this](const Vent& vent) {
        return vent.cell < 0 || vent.cell >= grid().count() || !m_flow.isVented(vent.cell) || molesIn(vent.gas) <= 0.0;
    });
    std::vector<AirFlow::Spring> springs;
    for (Vent& vent : m_vents) {
        const double speed = molesIn(vent.gas) / m_vapour.molesPerCell() * grid().cell / seconds;
        const double share = std::min({1.0, seconds / vent.seconds, fastest / speed});
        vent.gas = vent.gas * share;
        springs.push_back({vent.cell, speed * share});
        m_vapour.pour(vent.cell, vent.gas, ledger);
    }
    return springs;
}

void AirGrid::move(double seconds, Ledger& ledger)
{
    m_vapour.weigh(m_lift);
    for (int cell = 0; cell < grid().count(); ++cell) {
        // Nothing falls faster than freely, however dense it is.
        const double density = m_lift[cell] * m_setting->roomTemperature / temperature(cell);
        m_lift[cell] = gravity * (1.0 - density) / std::max(density, 1.0);
    }
    m_flow.step(m_lift, openVents(seconds, ledger), visibleStep);
}

void AirGrid::carryVapour(std::span<Vapour::Exchange> exchanges, double seconds, Ledger& ledger)
{
    m_vapour.step(m_flow, exchanges, seconds, ledger);
    m_vapour.findFog(m_temperatures, m_zones);
}

void AirGrid::followSpace(int space, double temperature, double heatCapacity, double keptShare)
{
    double sum = 0.0;
    double count = 0.0;
    double coldest = temperature;
    double warmest = temperature;
    for (const int cell : m_spaces[space].cells) {
        if (holdsGas(cell)) {
            sum += m_temperatures[cell];
            count += 1.0;
            coldest = std::min(coldest, m_temperatures[cell]);
            warmest = std::max(warmest, m_temperatures[cell]);
        }
    }
    // Shifted alike, the coldest corner of a space that is being cooled could end up colder than anything in it.
    const double mean = count > 0.0 ? sum / count : temperature;
    const double extreme = temperature < mean ? coldest : warmest;
    const double kept = extreme == mean ? keptShare : std::min(keptShare, (extreme - temperature) / (extreme - mean));
    for (const int cell : m_spaces[space].cells) {
        m_temperatures[cell] = temperature + (holdsGas(cell) ? kept * (m_temperatures[cell] - mean) : 0.0);
    }
    constexpr double leastCapacity = 1e-9;
    m_spaces[space].cellCapacity = std::max(heatCapacity / std::max(count, 1.0), leastCapacity);
}

double AirGrid::capacityOf(int cell) const
{
    return m_compartments[cell] < 0 ? m_roomCellCapacity : m_spaces[m_compartments[cell]].cellCapacity;
}

// The velocities belong to the visible clock, and carry heat over the whole lab step.
void AirGrid::joinHeatStep(HeatSystem& heat)
{
    const double conductance = airConductivity * m_setting->depth;
    const double perCell = 1.0 / grid().cell;
    m_firstBody = heat.bodyCount();
    for (int cell = 0; cell < grid().count(); ++cell) {
        heat.addBody(capacityOf(cell), m_temperatures[cell]);
    }
    for (const Vent& vent : m_vents) {
        heat.linkToOutside(body(vent.cell), vent.temperature, 0.0,
                           -molesIn(vent.gas) * airMolarHeatCapacity / heat.seconds());
    }
    m_vents.clear();
    for (const AirFlow::Face& face : m_flow.faces()) {
        const double cellsPerSecond = m_flow.velocity(face) * perCell;
        if (face.behind == AirFlow::outside) {
            heat.linkToOutside(body(face.ahead), m_setting->roomTemperature, conductance,
                               -cellsPerSecond * capacityOf(face.ahead));
        } else if (face.ahead == AirFlow::outside) {
            heat.linkToOutside(body(face.behind), m_setting->roomTemperature, conductance,
                               cellsPerSecond * capacityOf(face.behind));
        } else {
            heat.link(body(face.behind), body(face.ahead), conductance, cellsPerSecond * capacityOf(face.behind));
        }
    }
}

void AirGrid::takeHeat(const HeatSystem& heat)
{
    for (int cell = 0; cell < grid().count(); ++cell) {
        m_temperatures[cell] += heat.gained(body(cell)) / capacityOf(cell);
    }
    for (Space& space : m_spaces) {
        space.gained = 0.0;
        for (const int cell : space.cells) {
            space.gained += heat.gained(body(cell));
        }
    }
}

bool AirGrid::takeOver(AirGrid& earlier, const std::function<std::optional<Vec2>(Vec2)>& sourceOf,
                       std::span<const Matter> gases)
{
    bool letOut = false;
    m_zonesHeld = 0;
    for (int cell = 0; cell < grid().count(); ++cell) {
        const std::optional<Vec2> source = sourceOf(grid().centre(cell));
        const int origin = source ? earlier.m_barriers.homeCell(*source) : -1;
        m_temperatures[cell] = origin < 0 ? m_setting->roomTemperature : earlier.m_temperatures[origin];
        if (origin >= 0 && m_compartments[cell] == Compartments::room) {
            const int space = earlier.m_compartments[origin];
            m_vapour.fill(cell, space >= 0 ? gases[space] : earlier.m_vapour.gasIn(origin));
            letOut = letOut || space >= 0;
        }
    }
    if (grid().columns == earlier.grid().columns && grid().rows == earlier.grid().rows) {
        copyState(earlier.m_flow, m_flow);
        m_flow.setZones(m_zones);
    }
    m_vapour.findFog(m_temperatures, m_zones);
    return letOut;
}

void AirGrid::count(Inventory& inventory) const
{
    m_vapour.count(inventory);
    for (int cell = 0; cell < grid().count(); ++cell) {
        if (m_compartments[cell] < 0) {
            inventory.addEnergy(m_roomCellCapacity * (m_temperatures[cell] - zeroCelsius));
        }
    }
}

void AirGrid::Vent::archive(const Archive& archive)
{
    archive.field("cell", cell);
    archive.field("gas", gas);
    archive.field("temperature", temperature);
    archive.field("seconds", seconds);
}

void AirGrid::archive(const Archive& archive)
{
    archive.field("vapour", m_vapour);
    archive.field("vents", m_vents);
    archive.field("zonesHeld", m_zonesHeld);
    archive.each("temperature", m_temperatures);
    archive.each("zone", m_zones);
    archive.each("spaces", m_spaces);
    if (archive.isRestoring()) {
        m_flow.setZones(m_zones);
    }
    archive.field("flow", m_flow);
}

} // namespace enthalpia::lab
