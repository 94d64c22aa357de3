#pragma once

#include "simcore/lab/compartments.h"
#include "simcore/lab/contents/free_liquid.h"
#include "simcore/lab/contents/wet_cell.h"
#include "simcore/lab/heat/heat_system.h"

#include <memory>
#include <ranges>
#include <span>

namespace enthalpia::lab {

class FreeSurface;
class Fronts;
class Solids;

/// The free liquid on the grid, for the part of a step that deals with heat: gather() borrows it from the particles
/// and scatter() gives it back.
class LiquidCells {
public:
    LiquidCells(const Setting& setting, const Barriers& barriers, const Compartments& compartments);
    ~LiquidCells();

    void gather(const FreeLiquid& liquid);

    /// Finds each cell's true state. `pressures` has the room's first, then one for each enclosed space.
    void findStates(const std::vector<double>& pressures);

    void joinHeatStep(HeatSystem& heat);
    int body(int wetCell) const { return m_firstBody + wetCell; }
    void takeHeat(const HeatSystem& heat);
    Fronts& fronts() { return *m_fronts; }
    FreeSurface& surface() { return *m_surface; }
    const FreeSurface& surface() const { return *m_surface; }

    /// Afterwards light particles have merged and heavy ones have split. Ice sticks to those solids that are cold.
    void scatter(FreeLiquid& liquid, const Solids& solids);

    /// Row by row from the bottom. Where a cell of the grid holds several kinds, they follow one another.
    std::vector<WetCell>& cells() { return m_cells; }
    const std::vector<WetCell>& cells() const { return m_cells; }
    const std::vector<int>& gridCells() const { return m_gridCells; } ///< Theirs, for loops that need nothing else.
    const Barriers& barriers() const { return *m_barriers; }

    /// The index in cells() of the main liquid in a cell of the grid; -1 if that is dry, or is -1 itself.
    int find(int gridCell) const { return gridCell < 0 ? -1 : m_indices[gridCell]; }

    /// The same for one kind.
    int find(int gridCell, Kind kind) const
    {
        const int main = find(gridCell);
        return main < 0 || m_cells[main].kind == kind ? main : findBeside(main, kind);
    }

    /// The indices of all that share a cell of the grid with this one, itself included.
    std::ranges::iota_view<int, int> sharingWith(int wetCell) const;
    int lightestWith(int wetCell) const;
    int heaviestWith(int wetCell) const;

    /// Moving particles leave a cell or two under the liquid empty now and then. If this dry cell of the grid is such a
    /// hole, the wet cell over it; otherwise -1.
    int overHole(int gridCell) const;

    /// Higher for a cell that holds ice or lies next to it. Freezing starts where it is high, and melting where low.
    double icinessAround(int wetCell) const;

    /// The share of a grid cell that liquid fills. Under more liquid it counts as full, however particles crowd.
    double fillOf(int gridCell) const
    {
        const int main = find(gridCell);
        return main < 0 ? 0.0 : fillOf(m_cells[main]);
    }

    /// The part of that which is of this cell's kind.
    double fillBy(int wetCell) const { return fillOf(m_cells[wetCell]) * m_cells[wetCell].shareOfLiquid(); }

    /// The share of the cell below that it covers, if it is the top one. One row of frozen particles covers it all.
    double coverBy(int wetCell) const
    {
        return std::min(1.0, (m_cells[wetCell].isSolid() ? 2.0 : 1.0) * fillOf(m_cells[wetCell]));
    }

    /// In kg·m/s; the cell's particles take it on in scatter().
    void addMomentum(int wetCell, Vec2 momentum)
    {
        m_accounts[wetCell].momentum = m_accounts[wetCell].momentum + momentum;
    }

private:
    /// What the particles brought to a cell, and what they get back.
    struct Account {
        double volume = 0.0;
        double temperature = 0.0;
        std::array<double, dyeCount> dye{};
        Vec2 momentum;
        Condition condition;
        float density = 0.0F;
        bool dyed = false;
    };

    double fillOf(const WetCell& cell) const
    {
        const double onTop = cell.over < 0 ? 0.0 : m_cells[cell.over].volume + m_cells[cell.over].otherKinds;
        return std::min(1.0, (cell.volume + cell.otherKinds + onTop) * m_perCellVolume);
    }

    int findBeside(int wetCell, Kind kind) const;
    void listCells(const FreeLiquid& liquid);
    void sumParticles(const FreeLiquid& liquid);
    void findMainCells();
    void findNeighbours();
    void findHeads();

    // In conduction.cpp
    void link(HeatSystem& heat, int a, int b, double touching, int rise);
    double spreadOf(int wetCell) const;
    void linkSideways(HeatSystem& heat, int main);
    void linkUpwards(HeatSystem& heat, int main);

    // In scattering.cpp
    void shedOtherKinds(int wetCell, FreeLiquid& liquid);
    void shareIce(int wetCell, std::span<int> particles, FreeLiquid& liquid) const;
    std::vector<int> shareLiquid(FreeLiquid& liquid) const;
    void stickIce(const Solids& solids);
    void resample(FreeLiquid& liquid);

    const Setting* m_setting;
    const Barriers* m_barriers;
    const Compartments* m_compartments;
    std::vector<WetCell> m_cells;
    std::unique_ptr<FreeSurface> m_surface;
    std::unique_ptr<Fronts> m_fronts;
    std::vector<int> m_indices;
    std::vector<int> m_homes;            ///< For each particle its wet cell, or -1 in a gap too narrow for the grid.
    std::vector<std::uint8_t> m_kindsIn; ///< For each cell of the grid, a bit for each kind. Zero between calls.
    std::vector<int> m_gridCells;
    std::vector<Account> m_accounts;
    double m_perCellVolume;
    bool m_layered = false; ///< Some cell of the grid holds several kinds.
    int m_firstBody = 0;
};

} // namespace enthalpia::lab
