#pragma once

#include "simcore/lab/air/air_flow.h"
#include "simcore/lab/compartments.h"
#include "simcore/lab/heat/heat_system.h"
#include "simcore/lab/ledger.h"
#include "simcore/lab/setting.h"

#include <functional>
#include <optional>

namespace enthalpia::lab {

class LiquidCells;

/// The temperature of the gas everywhere. It owns the heat of the open room. In an enclosed space, whose gas the
/// network owns, it only says where that heat is.
class AirGrid {
public:
    AirGrid(const Setting& setting, const Barriers& liquidBarriers, const Compartments& compartments);

    const Grid& grid() const { return m_barriers.grid(); }

    /// The cell for a point in that compartment, or the nearest in an enclosed space; -1 if there is none.
    int cellAt(Vec2 point, int compartment) const;

    /// `cell` if it holds gas; the one above if it is under liquid and that one is not; else -1.
    int gasCellNear(int cell) const;

    bool holdsGas(int cell) const { return m_zones[cell] >= 0; }
    double temperature(int cell) const { return m_temperatures[cell]; }
    double temperatureAround(int cell, Vec2 point) const;
    double speedIn(int cell) const { return m_flow.speedIn(cell); }

    /// Takes the cells that are under liquid out of the flow.
    void giveWayTo(const LiquidCells& liquid);
    void move(double visibleSeconds);

    /// Moves a space's temperatures so that their mean is `temperature`, keeping at most this share of their
    /// differences.
    void followSpace(int space, double temperature, double heatCapacity, double keptShare);

    void joinHeatStep(HeatSystem& heat);
    int body(int cell) const { return m_firstBody + cell; }
    void takeHeat(const HeatSystem& heat);
    double heatGainedBy(int space) const { return m_spaces[space].gained; }

    /// Each cell gets the air that was at `sourceOf(its centre)`, or else the room's.
    void takeOver(AirGrid& earlier, const std::function<std::optional<Vec2>(Vec2)>& sourceOf);

    void count(Inventory& inventory) const;
    void archive(const Archive& archive);

private:
    struct Space {
        std::vector<int> cells;
        double cellCapacity = 1.0; ///< J/K
        double gained = 0.0;

        void archive(const Archive& archive) { archive.field("cellCapacity", cellCapacity); }
    };

    double capacityOf(int cell) const;

    const Setting* m_setting;
    Barriers m_barriers;
    AirFlow m_flow;
    double m_roomCellCapacity = 0.0;
    std::vector<int> m_liquidCells; ///< The liquid grid's cell at each centre.
    std::vector<int> m_compartments;
    std::vector<int> m_zones; ///< The compartment plus one, or -1 for no gas.
    std::vector<double> m_temperatures;
    std::vector<double> m_lift;
    std::vector<Space> m_spaces;
    int m_firstBody = 0;
};

} // namespace enthalpia::lab
