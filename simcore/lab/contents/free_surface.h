#pragma once

#include "simcore/lab/contents/liquid_cells.h"
#include "simcore/lab/contents/puddles.h"
#include "simcore/numerics/region.h"

#include <optional>

namespace enthalpia::lab {

/// Where free liquid meets gas. Its height and width are the true ones, not those of the grid's cells.
class FreeSurface {
public:
    FreeSurface(const LiquidCells& liquid, const Setting& setting);

    /// Call it when the liquid's cells have their states.
    void find();

    /// Within this outline liquid has no free surface: it passes no heat, and no vapour unless it boils.
    void cover(const Region& outline);

    /// A piece of it. A cell that is not full shares its piece with the one below.
    struct Patch {
        int wetCell = 0;
        double area = 0.0;
        Vec2 point; ///< Just over the liquid.
    };
    const std::vector<Patch>& patches() const { return m_patches; }
    const Puddles& puddles() const { return m_puddles; }

    /// A lighter liquid that has spread over a heavier one, beyond its few particles.
    struct Slick {
        int under = 0; ///< Both are wet cells.
        int over = 0;
        double area = 0.0;
    };
    const std::vector<Slick>& slicks() const { return m_slicks; }

    /// How much is under liquid of something in a cell of the grid that has this height and this middle. Empty unless a
    /// pool's surface is near.
    std::optional<Puddles::Cover> submerged(int gridCell, double middle, double height) const;

private:
    /// The highest cell of liquid in one place, or a dry one that a puddle reaches.
    struct Top {
        int wetCell = 0;
        int gridCell = 0;
        int under = -1;     ///< The wet cell below
        bool rests = false; ///< It is the top of a pool, and no drop.
        bool hasParticles = true;
        int left = -1; ///< The next tops of the same pool
        int right = -1;
        double ownLevel = 0.0;         ///< By its own particles
        double level = 0.0;            ///< With those of its neighbours
        std::array<double, 2> reach{}; ///< From the cell's centre to the left and to the right
        int slick = -1;                ///< Index into `m_slicks`
    };

    const Barriers& barriers() const { return m_liquid->barriers(); }
    const WetCell& cellAt(int wetCell) const { return m_liquid->cells()[wetCell]; }
    int topNear(int gridCell) const { return gridCell < 0 || m_topNear.empty() ? -1 : m_topNear[gridCell]; }

    double areaOf(const Top& top) const { return (top.reach[0] + top.reach[1]) * m_setting->depth; }

    void findTops();
    double levelOf(const Top& top) const;
    void claim(int gridCell, int top);
    void joinTops();
    void findLevels(std::span<const int> pool);
    void findReach(int index);
    void spreadSlicks(std::span<int> pool);
    void addPatches(const Top& top);
    void addPatches(const Top& top, Vec2 point, double share);

    const LiquidCells* m_liquid;
    const Setting* m_setting;
    Puddles m_puddles;
    std::vector<Top> m_tops;
    std::vector<Patch> m_patches;
    std::vector<Slick> m_slicks;
    std::vector<int> m_topNear; ///< For each cell of the grid, the top whose level holds there, or -1.
    std::vector<int> m_claimed; ///< The cells that have one.
    std::vector<bool> m_covered;
};

} // namespace enthalpia::lab
