#pragma once

#include "simcore/lab/air/carrier.h"
#include "simcore/lab/air/gases.h"
#include "simcore/lab/ledger.h"
#include "simcore/lab/setting.h"

namespace enthalpia::lab {

/// Owns the vapour in the open room, beyond the humidity that the room has anyway. Each cell holds a fixed number of
/// moles, and a substance that is not about costs nothing. A cell of -1 is the room far from the apparatus.
///
/// The shares include fog, and the temperatures that go with them are those that the air would have without it. Both
/// mix linearly, so fog needs no transport of its own.
class Vapour {
public:
    Vapour(const Setting& setting, const Grid& grid);

    double molesPerCell() const { return m_molesPerCell; }

    /// Follows the room's temperature and humidity.
    void readRoom();

    bool isAbout(std::size_t substance) const { return !m_loads[substance].level.empty(); }
    bool isAnyAbout() const
    {
        return std::ranges::any_of(m_loads, [](const Load& load) { return !load.level.empty(); });
    }
    double share(std::size_t substance, int cell) const;
    Shares shares(int cell) const;
    Matter gasIn(int cell) const; ///< The masses, fog included.

    /// The share of the moles in a cell that is vapour beyond the room's own.
    double excessIn(int cell) const;

    /// Whether some vapour of a cell would condense at that temperature.
    bool condensesAt(int cell, double temperature) const;

    /// Makes a cell's air of the same composition as `gas`, outside the ledger.
    void fill(int cell, const Matter& gas);

    /// Gas from outside the ledger that pushes the air aside. The flow must have a spring of that size.
    void pour(int cell, const Matter& gas, Ledger& ledger);

    /// A wet or cold surface, over which a substance has the share `saturated`.
    struct Exchange {
        std::size_t substance = 0;
        int cell = -1;
        double saturated = 0.0;
        double conductance = 0.0; ///< mol for each unit of difference in share, over the step
        double stock = 0.0;       ///< mol that the surface can give
        double temperature = 0.0;
        Matter given; ///< Result: what the surface must give up; negative for what it gains.
    };

    void step(const AirFlow& flow, std::span<Exchange> exchanges, double seconds, Ledger& ledger);

    struct Fog {
        double density = 0.0; ///< kg/m³
        double warmth = 0.0;  ///< K by which its latent heat has warmed the air
        double share = 0.0;   ///< Of the cell's moles.

        void archive(const Archive& archive);
    };

    /// `zones` is 0 for the cells that hold the room's air.
    void findFog(std::span<const double> temperatures, std::span<const int> zones);
    Fog fogIn(int cell) const { return m_fog.empty() ? Fog{} : m_fog[cell]; }

    /// Each cell's density over that of the room's air at the same temperature.
    void weigh(std::span<double> densities) const;

    void count(Inventory& inventory) const;
    void archive(const Archive& archive);

private:
    Load& loadOf(std::size_t substance);
    Matter amount(std::size_t substance, double cells) const;
    Fog fogAt(int cell, double temperature) const;
    void carry(std::size_t substance, std::span<Exchange> exchanges, Ledger& ledger);
    double settle(Exchange& exchange, Ledger& ledger) const;

    const Setting* m_setting;
    int m_cells;
    double m_cellVolume;
    double m_molesPerCell;
    Shares m_room{};
    Shares m_surelyClear{}; ///< Less than this does not condense at about the room's temperature or above.
    Carrier m_carrier;
    std::array<Load, substanceCount> m_loads;
    std::vector<Fog> m_fog; ///< Empty while there is none.
};

} // namespace enthalpia::lab
