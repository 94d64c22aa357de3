#pragma once

#include <span>
#include <vector>

namespace enthalpia::lab {

class HeatSystem;
class LiquidCells;
struct WetCell;

/// How far liquid that is shallower than a cell spreads over a floor. Its few particles cannot show that.
class Puddles {
public:
    static constexpr double depth = 0.001; ///< m

    /// Ice, sand and paste do not.
    static bool runs(const WetCell& cell);

    /// `cellFloor` is in m².
    explicit Puddles(double cellFloor) : m_cellFloor(cellFloor) {}

    struct Cover {
        int wetCell = -1;   ///< Whose liquid it is.
        double share = 0.0; ///< Of the floor in a cell of the grid
    };

    /// `shallow` are the wet cells, in their order, that lie on a floor under at most one other.
    void spread(const LiquidCells& liquid, std::span<const int> shallow);

    Cover in(int gridCell) const { return m_covers.empty() || gridCell < 0 ? Cover{} : m_covers[gridCell]; }

    /// Holds the cells that feed one puddle at one temperature, since each has only a chance share of its floor.
    void joinHeatStep(const LiquidCells& liquid, HeatSystem& heat) const;

    /// The cells of the grid that have a cover, in their order.
    const std::vector<int>& reached() const { return m_reached; }

private:
    void spreadOver(const LiquidCells& liquid, int first, int last);
    double pour(int gridCell, int wetCell, double floors);

    double m_cellFloor;
    std::vector<Cover> m_covers; ///< For each cell of the grid, once there has been a puddle.
    std::vector<int> m_reached;
};

} // namespace enthalpia::lab
