#include "simcore/lab/contents/liquid_cells.h"

#include "simcore/numerics/flood.h"
#include "simcore/thermo/phases.h"

namespace enthalpia::lab {
namespace {

// In full particles.
constexpr float mergesBelow = 0.45F;
constexpr float splitsAbove = 1.5F;

void split(FreeLiquid& liquid, std::size_t particle, const Barriers& barriers)
{
    const int pieces = std::max(2, static_cast<int>(liquid.particles().size[particle]));
    const Portion piece = liquid.portion(particle).part(1.0 / pieces);
    const Vec2 origin = liquid.position(particle);
    liquid.set(particle, piece);
    for (int i = 1; i < pieces; ++i) {
        // Turning by the golden angle, no two pieces come to lie on one spot.
        const double angle = 2.39996 * static_cast<double>(liquid.count());
        const Vec2 offset = Vec2{std::cos(angle), std::sin(angle)} * (0.25 * barriers.grid().cell);
        liquid.add(barriers.sweep(origin, origin + offset).end, liquid.velocity(particle), piece);
    }
}

} // namespace

LiquidCells::LiquidCells(const Setting& setting, const Barriers& barriers, const Compartments& compartments)
    : m_setting(&setting), m_barriers(&barriers), m_compartments(&compartments), m_indices(barriers.grid().count(), -1)
{
}

void LiquidCells::gather(const FreeLiquid& liquid)
{
    for (const int gridCell : m_occupied) {
        m_indices[gridCell] = -1;
    }
    m_occupied.clear();
    m_homes.resize(liquid.count());
    for (std::size_t i = 0; i < liquid.count(); ++i) {
        const int gridCell = m_barriers->homeCell(liquid.position(i));
        m_homes[i] = gridCell;
        if (gridCell >= 0 && m_indices[gridCell] < 0) {
            m_indices[gridCell] = 0;
            m_occupied.push_back(gridCell);
        }
    }
    std::ranges::sort(m_occupied);

    m_cells.assign(m_occupied.size(), {});
    for (std::size_t i = 0; i < m_cells.size(); ++i) {
        m_cells[i].gridCell = m_occupied[i];
        m_cells[i].compartment = std::max(m_compartments->ofCell(m_occupied[i]), Compartments::room);
        m_indices[m_occupied[i]] = static_cast<int>(i);
    }
    for (std::size_t i = 0; i < liquid.count(); ++i) {
        m_homes[i] = find(m_homes[i]);
        if (m_homes[i] >= 0) {
            m_cells[m_homes[i]].add(liquid.portion(i));
        }
    }
    m_gatheredVolumes.resize(m_cells.size());
    std::ranges::transform(m_cells, m_gatheredVolumes.begin(), &WetCell::volume);
    m_momenta.assign(m_cells.size(), {});
    findNeighbours();
}

void LiquidCells::findNeighbours()
{
    for (WetCell& cell : m_cells) {
        const auto [left, right, above, below] = openNeighbours(*m_barriers, cell.gridCell);
        cell.left = find(left);
        cell.right = find(right);
        cell.above = find(above);
        cell.below = find(below);
    }
}

void LiquidCells::findStates(const std::vector<double>& pressures)
{
    constexpr double nearlyBoiling = 0.99;
    constexpr double troutonNumber = 13.1; // L / (R T) at the boiling point, for water and alcohols
    for (WetCell& cell : m_cells) {
        const double pressure = pressures[cell.compartment + 1];
        const thermo::PhaseState state = thermo::liquidState(cell.matter, pressure, cell.temperature);
        cell.temperature = state.temperature;
        cell.volume = state.volume;
        cell.heatCapacity = state.heatCapacity;
        const double saturation = thermo::bubblePressure(cell.matter, state.temperature) / pressure;
        cell.boiling = saturation > nearlyBoiling;
        cell.boilingPoint = state.temperature * (1.0 - std::log(saturation) / troutonNumber);
    }
    findSurface();
}

void LiquidCells::findSurface()
{
    const Grid& grid = m_barriers->grid();
    const double area = grid.cell * m_setting->depth;
    m_surface.clear();
    for (int i = 0; i < static_cast<int>(m_cells.size()); ++i) {
        const WetCell& cell = m_cells[i];
        if (cell.above >= 0 || !m_barriers->openAbove(cell.gridCell)) {
            continue;
        }
        const double fill = fillOf(cell.gridCell);
        const Vec2 point = grid.centre(cell.gridCell + grid.columns);
        m_surface.push_back({i, fill * area, point});
        if (cell.below >= 0 && fill < 1.0) {
            m_surface.push_back({cell.below, (1.0 - fill) * area, point});
        }
    }
}

double LiquidCells::fillOf(int gridCell) const
{
    const int index = find(gridCell);
    if (index < 0) {
        return 0.0;
    }
    const WetCell& cell = m_cells[index];
    const double volume = cell.volume + (cell.above < 0 ? 0.0 : m_cells[cell.above].volume);
    return std::min(1.0, volume / m_setting->cellVolume());
}

void LiquidCells::joinHeatStep(HeatSystem& heat)
{
    m_firstBody = heat.bodyCount();
    for (WetCell& cell : m_cells) {
        cell.conductivity = thermo::liquidTransport(cell.matter, cell.temperature).conductivity;
        heat.addBody(cell.heatCapacity, cell.temperature);
    }
    for (int i = 0; i < static_cast<int>(m_cells.size()); ++i) {
        const WetCell& cell = m_cells[i];
        for (const int other : {cell.right, cell.above}) {
            if (other >= 0) {
                // Harmonic mean: the two half cells are resistances in series.
                const double mean = 2.0 / (1.0 / cell.conductivity + 1.0 / m_cells[other].conductivity);
                const double touching = std::min(fillOf(cell.gridCell), fillOf(m_cells[other].gridCell));
                heat.link(body(i), body(other), mean * m_setting->depth * touching);
            }
        }
    }
}

void LiquidCells::takeHeat(const HeatSystem& heat)
{
    for (int i = 0; i < static_cast<int>(m_cells.size()); ++i) {
        m_cells[i].matter.energy += heat.gained(body(i));
    }
}

void LiquidCells::scatter(FreeLiquid& liquid)
{
    for (std::size_t i = 0; i < m_homes.size(); ++i) {
        if (const int home = m_homes[i]; home >= 0) {
            const WetCell& cell = m_cells[home];
            liquid.set(i, cell.part(liquid.portion(i).volume / m_gatheredVolumes[home]));
            if (m_momenta[home] != Vec2{} && cell.volume > 0.0) {
                liquid.push(i, m_momenta[home] * (1.0 / cell.matter.totalMass()));
            }
        }
    }
    resample(liquid);
}

void LiquidCells::resample(FreeLiquid& liquid)
{
    const std::vector<float>& sizes = liquid.particles().size;
    std::vector<int> waiting(m_cells.size(), -1);
    for (std::size_t i = 0; i < m_homes.size(); ++i) {
        if (m_homes[i] < 0 || liquid.portion(i).volume <= 0.0) {
            continue;
        }
        int& partner = waiting[m_homes[i]];
        if (sizes[i] > splitsAbove && liquid.count() < FreeLiquid::mostParticles) {
            split(liquid, i, *m_barriers);
        } else if (partner >= 0 && std::min(sizes[i], sizes[partner]) < mergesBelow &&
                   sizes[i] + sizes[partner] < 1.0F) {
            Portion merged = liquid.portion(partner);
            merged.add(liquid.portion(i));
            liquid.set(partner, merged);
            liquid.set(i, {});
            partner = -1;
        } else if (partner < 0 || sizes[i] < sizes[partner]) {
            partner = static_cast<int>(i);
        }
    }
    for (std::size_t i = m_homes.size(); i-- > 0;) {
        if (liquid.portion(i).volume <= 0.0) {
            liquid.remove(i);
        }
    }
}

} // namespace enthalpia::lab
