#pragma once

#include "simcore/lab/air/vapour.h"
#include "simcore/lab/compartments.h"
#include "simcore/lab/heat/heat_system.h"
#include "simcore/lab/ledger.h"
#include "simcore/lab/setting.h"

#include <functional>
#include <optional>

namespace enthalpia::lab {

class LiquidCells;

/// The temperature of the gas everywhere. It owns the heat and vapour of the open room. In an enclosed space, whose gas
/// the network owns, it only says where that heat is.
class AirGrid {
public:
    AirGrid(const Setting& setting, const Barriers& liquidBarriers, const Compartments& compartments);

    const Grid& grid() const { return m_barriers.grid(); }

    /// The cell for a point in that compartment, or the nearest in an enclosed space; -1 if there is none.
    int cellAt(Vec2 point, int compartment) const;

    /// `cell` if it holds gas; the one above if it is under liquid and that one is not; else -1.
    int gasCellNear(int cell) const;

    bool holdsGas(int cell) const { return m_zones[cell] >= 0; }
    bool isInRoom(int cell) const { return cell >= 0 && m_zones[cell] == 0; }
    double temperature(int cell) const { return m_temperatures[cell] + m_vapour.fogIn(cell).warmth; }
    double temperatureAround(int cell, Vec2 point) const;
    Vec2 velocityIn(int cell) const { return m_flow.velocityIn(cell); }
    double speedIn(int cell) const { return length(velocityIn(cell)); }
    const Vapour& vapour() const { return m_vapour; }

    /// Follows the room's temperature and humidity.
    void readRoom() { m_vapour.readRoom(); }

    /// Drives a cell's air at this velocity in the next move().
    void blow(int cell, Vec2 velocity) { m_flow.blow(cell, velocity); }

    /// Gas that has entered the room near a point over `seconds`, and is booked as gone. It wells up there in the next
    /// step, and is booked back as it does.
    void vent(Vec2 point, const Matter& gas, double temperature, double seconds);

    /// Takes the cells that are under liquid out of the flow.
    void giveWayTo(const LiquidCells& liquid);

    /// Moves the air for one step of the visible clock, with the gas that wells up in `seconds` of lab time.
    void move(double seconds, Ledger& ledger);

    /// Moves a space's temperatures so that their mean is `temperature`, keeping at most this share of their
    /// differences.
    void followSpace(int space, double temperature, double heatCapacity, double keptShare);

    void joinHeatStep(HeatSystem& heat);
    int body(int cell) const { return m_firstBody + cell; }
    void takeHeat(const HeatSystem& heat);
    void carryVapour(std::span<Vapour::Exchange> exchanges, double seconds, Ledger& ledger);
    double heatGainedBy(int space) const { return m_spaces[space].gained; }

    /// Each cell gets the air that was at `sourceOf(its centre)`, or else the room's. `gases` are those
    /// of the earlier enclosed spaces. Returns whether any of them has been let out.
    bool takeOver(AirGrid& earlier, const std::function<std::optional<Vec2>(Vec2)>& sourceOf,
                  std::span<const Matter> gases);

    void count(Inventory& inventory) const;
    void archive(const Archive& archive);

private:
    struct Space {
        std::vector<int> cells;
        double cellCapacity = 1.0; ///< J/K
        double gained = 0.0;

        void archive(const Archive& archive) { archive.field("cellCapacity", cellCapacity); }
    };

    struct Vent {
        int cell = 0;
        Matter gas;
        double temperature = 0.0;
        double seconds = 0.0;

        void archive(const Archive& archive);
    };

    double capacityOf(int cell) const;
    std::vector<AirFlow::Spring> openVents(double seconds, Ledger& ledger);

    const Setting* m_setting;
    Barriers m_barriers;
    AirFlow m_flow;
    Vapour m_vapour;
    std::vector<Vent> m_vents;
    double m_roomCellCapacity;
    std::vector<int> m_liquidCells; ///< The liquid grid's cell at each centre.
    std::vector<int> m_compartments;
    std::vector<int> m_zones;           ///< The compartment plus one, or -1 for no gas.
    int m_zonesHeld = 0;                ///< Steps until they may change again.
    std::vector<double> m_temperatures; ///< Without the latent heat of fog.
    std::vector<double> m_lift;
    std::vector<Space> m_spaces;
    int m_firstBody = 0;
};

} // namespace enthalpia::lab
