#include "simcore/lab/contents/liquid_cells.h"

#include "simcore/base/constants.h"
#include "simcore/lab/contents/free_surface.h"
#include "simcore/lab/contents/fronts.h"
#include "simcore/lab/contents/in_parallel.h"
#include "simcore/lab/contents/prefetch.h"
#include "simcore/numerics/flood.h"

#include <bit>
#include <cstring>

namespace enthalpia::lab {
namespace {

/// Turns a cell's sums over its particles into means.
void takeMeans(WetCell& cell, double roomTemperature)
{
    const double perVolume = cell.volume > 0.0 ? 1.0 / cell.volume : 0.0;
    cell.temperature = cell.volume > 0.0 ? cell.temperature * perVolume : roomTemperature;
    cell.centreHeight *= perVolume;
    cell.uneven = cell.frozenMass > 0.0 ? 0.0 : 1.0;
}

} // namespace

LiquidCells::LiquidCells(const Setting& setting, const Barriers& barriers, const Compartments& compartments)
    : m_setting(&setting), m_barriers(&barriers), m_compartments(&compartments),
      m_surface(std::make_unique<FreeSurface>(*this, setting)), m_fronts(std::make_unique<Fronts>(*this, setting)),
      m_indices(barriers.grid().count(), -1), m_kindsIn((m_indices.size() / 8 + 1) * 8),
      m_perCellVolume(1.0 / setting.cellVolume())
{
}

LiquidCells::~LiquidCells() = default;

void LiquidCells::listCells(const FreeLiquid& liquid)
{
    for (const int gridCell : m_gridCells) {
        m_indices[gridCell] = -1;
    }
    m_homes.resize(liquid.count());
    rangesOfParticles(liquid.count()).forEach([&](int, std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) {
            m_homes[i] = m_barriers->homeCell(liquid.position(i));
        }
    });
    for (std::size_t i = 0; i < liquid.count(); ++i) {
        if (m_homes[i] >= 0) {
            m_kindsIn[m_homes[i]] |= 1U << liquid.particles().condition(i).kind;
        }
    }
    m_gridCells.clear();
    m_layered = false;
    constexpr std::size_t atOnce = sizeof(std::uint64_t);
    for (std::size_t first = 0; first < m_kindsIn.size(); first += atOnce) {
        std::uint64_t anyKind = 0;
        std::memcpy(&anyKind, &m_kindsIn[first], atOnce);
        for (std::size_t gridCell = first; anyKind != 0 && gridCell < first + atOnce; ++gridCell) {
            for (unsigned kinds = m_kindsIn[gridCell]; kinds != 0; kinds &= kinds - 1) {
                m_layered = m_layered || (kinds & (kinds - 1)) != 0;
                m_indices[gridCell] =
                    m_indices[gridCell] < 0 ? static_cast<int>(m_gridCells.size()) : m_indices[gridCell];
                m_gridCells.push_back(static_cast<int>(gridCell));
            }
        }
    }
    m_cells.resize(m_gridCells.size());
    m_accounts.resize(m_cells.size());
}

// Each thread has a band of cells, and looks through all the particles for it. So each cell adds up in one order.
void LiquidCells::sumParticles(const FreeLiquid& liquid)
{
    constexpr std::size_t leastInBand = 4096;
    const Ranges bands(m_cells.size(), std::max(leastInBand, m_cells.size() / threadCount()));
    bands.forEach([&](int, std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) {
            WetCell& cell = m_cells[i] = {};
            cell.gridCell = m_gridCells[i];
            cell.compartment = std::max(m_compartments->ofCell(cell.gridCell), Compartments::room);
            unsigned kinds = m_kindsIn[cell.gridCell];
            for (std::size_t before = m_indices[cell.gridCell]; before < i; ++before) {
                kinds &= kinds - 1;
            }
            cell.kind = static_cast<Kind>(std::countr_zero(kinds));
        }
        for (std::size_t i = 0; i < m_homes.size(); ++i) {
            if (const auto home = static_cast<std::size_t>(m_homes[i]); home >= first && home < end) {
                prefetchAhead(liquid, i);
                const Portion portion = liquid.portion(i); // A copy cannot overlap the cell, so the sums use SIMD.
                WetCell& cell = m_cells[home];
                cell.matter += portion.matter;
                cell.volume += portion.volume;
                if (portion.frozenMass > 0.0) {
                    cell.frozenMass += portion.frozenMass;
                    cell.noteIce(portion);
                }
                cell.temperature += portion.volume * portion.temperature;
                cell.centreHeight += portion.volume * liquid.position(i).y;
            }
        }
        for (std::size_t i = first; i < end; ++i) {
            WetCell& cell = m_cells[i];
            takeMeans(cell, m_setting->roomTemperature);
            m_accounts[i] = {cell.volume, cell.temperature, cell.matter.dye};
        }
    });
}

void LiquidCells::gather(const FreeLiquid& liquid)
{
    listCells(liquid);
    rangesOfParticles(liquid.count()).forEach([&](int, std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) {
            // The cells of one place follow one another in the order of their kinds.
            const unsigned lowerKinds = (1U << liquid.particles().condition(i).kind) - 1U;
            const int gridCell = m_homes[i];
            m_homes[i] =
                find(gridCell) + (m_layered && gridCell >= 0 ? std::popcount(m_kindsIn[gridCell] & lowerKinds) : 0);
        }
    });
    sumParticles(liquid);
    for (const int gridCell : m_gridCells) {
        m_kindsIn[gridCell] = 0;
    }
    if (m_layered) {
        findMainCells();
    }
    findNeighbours();
    findHeads();
}

std::ranges::iota_view<int, int> LiquidCells::sharingWith(int wetCell) const
{
    const int gridCell = m_cells[wetCell].gridCell;
    int first = wetCell;
    int end = wetCell + 1;
    while (m_layered && first > 0 && m_cells[first - 1].gridCell == gridCell) {
        --first;
    }
    while (m_layered && end < std::ssize(m_cells) && m_cells[end].gridCell == gridCell) {
        ++end;
    }
    return {first, end};
}

int LiquidCells::findBeside(int wetCell, Kind kind) const
{
    for (const int other : sharingWith(wetCell)) {
        if (m_cells[other].kind == kind) {
            return other;
        }
    }
    return -1;
}

void LiquidCells::findMainCells()
{
    for (int i = 0; i < std::ssize(m_cells); ++i) {
        WetCell& cell = m_cells[i];
        int& main = m_indices[cell.gridCell];
        main = cell.volume > m_cells[main].volume ? i : main;
        for (const int other : sharingWith(i)) {
            cell.otherKinds += other == i ? 0.0 : m_cells[other].volume;
        }
    }
}

void LiquidCells::findNeighbours()
{
    const int columns = m_barriers->grid().columns;
    for (int i = 0; i < std::ssize(m_cells); ++i) {
        WetCell& cell = m_cells[i];
        if (m_barriers->openToRight(cell.gridCell)) {
            cell.right = find(cell.gridCell + 1, cell.kind);
        }
        if (m_barriers->openAbove(cell.gridCell)) {
            cell.over = find(cell.gridCell + columns);
            cell.above = find(cell.gridCell + columns, cell.kind);
        }
        if (cell.right >= 0) {
            m_cells[cell.right].left = i;
        }
        if (cell.above >= 0) {
            m_cells[cell.above].below = i;
        }
    }
}

// Row by row from the top. Under a wall, the pressure comes from the side.
void LiquidCells::findHeads()
{
    const Grid& grid = m_barriers->grid();
    const double perMass = gravity / (grid.cell * m_setting->depth);
    const auto inherit = [this](WetCell& cell, int neighbour) {
        if (cell.over < 0 && neighbour >= 0 && !m_barriers->openAbove(cell.gridCell)) {
            cell.head = std::max(cell.head, m_cells[neighbour].head);
        }
    };
    for (auto end = static_cast<int>(m_cells.size()); end > 0;) {
        const int rowStart = m_cells[end - 1].gridCell / grid.columns * grid.columns;
        int first = end;
        while (first > 0 && m_cells[first - 1].gridCell >= rowStart) {
            WetCell& cell = m_cells[--first];
            inherit(cell, cell.right);
            if (cell.over >= 0) {
                cell.head = m_cells[cell.over].head;
                for (const int layer : sharingWith(cell.over)) {
                    cell.head += perMass * m_cells[layer].matter.totalMass();
                }
            }
        }
        for (int i = first; i < end; ++i) {
            inherit(m_cells[i], m_cells[i].left);
        }
        end = first;
    }
}

void LiquidCells::findStates(const std::vector<double>& pressures)
{
    forCellsInParallel(m_cells.size(), [&](int i) {
        m_cells[i].gasPressure = pressures[m_cells[i].compartment + 1];
        m_cells[i].findState();
    });
    m_surface->find();
}

int LiquidCells::lightestWith(int wetCell) const
{
    return std::ranges::min(sharingWith(wetCell), {}, [this](int each) { return m_cells[each].density(); });
}

int LiquidCells::heaviestWith(int wetCell) const
{
    return std::ranges::max(sharingWith(wetCell), {}, [this](int each) { return m_cells[each].density(); });
}

int LiquidCells::overHole(int gridCell) const
{
    const auto over = [this](int cell) {
        return cell >= 0 && m_barriers->openAbove(cell) ? cell + m_barriers->grid().columns : -1;
    };
    const int above = over(gridCell);
    const int next = find(above) >= 0 ? above : over(above);
    return fillOf(next) > 0.9 ? find(next) : -1;
}

double LiquidCells::icinessAround(int wetCell) const
{
    const WetCell& cell = m_cells[wetCell];
    double sum = 4.0 * cell.frozenShare();
    for (const int other : {cell.left, cell.right, cell.above, cell.below}) {
        sum += other < 0 ? 0.0 : m_cells[other].frozenShare();
    }
    return sum;
}

} // namespace enthalpia::lab
