#pragma once

#include "simcore/lab/compartments.h"
#include "simcore/lab/contents/free_liquid.h"
#include "simcore/lab/heat/heat_system.h"

namespace enthalpia::lab {

/// All the particles in one cell of the grid, as one well-mixed portion.
struct WetCell : Portion {
    int gridCell = 0;
    int compartment = 0;
    int left = -1; ///< Wet neighbours that no wall separates, as indices into the same list.
    int right = -1;
    int above = -1;
    int below = -1;
    double heatCapacity = 0.0;
    double conductivity = 0.0; ///< Set in joinHeatStep().
    double boilingPoint = 0.0; ///< K; an estimate that is exact when it is reached.
    bool boiling = false;      ///< At its boiling point, or within a fraction of a kelvin.

    /// Takes on the composition and state of `mixture`, with this share of its amount.
    void become(const Portion& mixture, double share) { Portion::operator=(mixture.part(share)); }
};

/// The free liquid on the grid, for the part of a step that deals with heat: gather() borrows it from the particles
/// and scatter() gives it back.
class LiquidCells {
public:
    LiquidCells(const Setting& setting, const Barriers& barriers, const Compartments& compartments);

    void gather(const FreeLiquid& liquid);

    /// Finds each cell's true state. `pressures` has the room's first, then one for each enclosed space.
    void findStates(const std::vector<double>& pressures);

    void joinHeatStep(HeatSystem& heat);
    int body(int wetCell) const { return m_firstBody + wetCell; }
    void takeHeat(const HeatSystem& heat);

    /// Afterwards light particles have merged and heavy ones have split.
    void scatter(FreeLiquid& liquid);

    /// Row by row from the bottom.
    std::vector<WetCell>& cells() { return m_cells; }
    const std::vector<WetCell>& cells() const { return m_cells; }
    const Barriers& barriers() const { return *m_barriers; }

    /// The index in cells() for a cell of the grid; -1 if that is dry, or is -1 itself.
    int find(int gridCell) const { return gridCell < 0 ? -1 : m_indices[gridCell]; }

    /// The share of a grid cell that liquid fills. Under more liquid it counts as full, however particles crowd.
    double fillOf(int gridCell) const;

    /// A piece of the free surface. A cell that is not full shares its piece with the one below.
    struct Patch {
        int wetCell = 0;
        double area = 0.0;
        Vec2 point; ///< Just over the liquid.
    };
    const std::vector<Patch>& surface() const { return m_surface; }

    /// In kg·m/s; the cell's particles take it on in scatter().
    void addMomentum(int wetCell, Vec2 momentum) { m_momenta[wetCell] = m_momenta[wetCell] + momentum; }

private:
    void findNeighbours();
    void findSurface();
    void resample(FreeLiquid& liquid);

    const Setting* m_setting;
    const Barriers* m_barriers;
    const Compartments* m_compartments;
    std::vector<WetCell> m_cells;
    std::vector<Patch> m_surface;
    std::vector<int> m_indices;
    std::vector<int> m_homes; ///< For each particle its wet cell, or -1 in a gap too narrow for the grid.
    std::vector<int> m_occupied;
    std::vector<double> m_gatheredVolumes;
    std::vector<Vec2> m_momenta;
    int m_firstBody = 0;
};

} // namespace enthalpia::lab
