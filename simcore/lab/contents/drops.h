#pragma once

#include "simcore/lab/contents/liquid_cells.h"

namespace enthalpia::lab {

/// Liquid on its way down from a pipe's mouth or a wall. A drop may be far lighter than a particle, and flies alone.
class Drops {
public:
    struct Drop {
        Vec2 position;
        Vec2 velocity;
        Portion portion;

        void archive(const Archive& archive);
    };

    void release(Vec2 position, Vec2 velocity, const Portion& portion)
    {
        m_drops.push_back({position, velocity, portion});
    }

    /// Drops that meet their own kind join its cell, and the others become particles. At a time-lapse, many
    /// seconds' worth land in each visible second, so they keep only that share of their momentum.
    void fall(LiquidCells& cells, FreeLiquid& liquid, double timeLapse);

    const std::vector<Drop>& all() const { return m_drops; }

    void count(Inventory& inventory) const;
    void archive(const Archive& archive) { archive.field("drops", m_drops); }

private:
    std::vector<Drop> m_drops;
};

} // namespace enthalpia::lab
