#pragma once

#include "app/render/walled_grid.h"
#include "simcore/model/frame.h"

#include <span>

namespace enthalpia::app {

/// How full of liquid each place is, and its colour: particles spread on a grid and then smoothed.
/// Smoothing moves nothing across walls or the border, so the liquid is as full beside them as anywhere.
class LiquidField {
public:
    struct Node {
        float fill = 0.0F;             ///< 1 inside the liquid and 0.5 on its surface.
        std::array<float, 4> colour{}; ///< Red, green, blue and alpha from 0 to 255, each times `fill`.

        void add(const Node& other, float weight);
    };

    LiquidField(Grid grid, std::vector<Segment> barriers);

    /// Some of a layer's particles, and the colour of each of all its particles.
    struct Selection {
        const LiquidLayer& liquid;
        std::span<const int> members;
        std::span<const Colour> colours;
        bool solid = false; ///< Its surface is not levelled.
    };

    void build(const Selection& selection);

    const WalledGrid& cells() const { return m_cells; }
    const Grid& grid() const { return m_cells.grid(); }

    /// The cells that can hold liquid: from `first` to `last` in both directions.
    struct Box {
        int firstColumn = 0;
        int lastColumn = -1;
        int firstRow = 0;
        int lastRow = -1;
    };
    const Box& box() const { return m_box; }

    float fill(int cell) const { return m_fill[cell]; }
    float fillAt(Vec2 point) const { return m_cells.stencilAt(point).sample(m_fill); }
    Colour colour(int cell) const;

    /// By how much `fill` changes per cell, in the direction where it changes most.
    float slope(int cell) const;

private:
    void measureRoom();
    void findBox(const Selection& selection, int reach);
    void deposit(const Selection& selection);
    void smooth(bool upwards);
    void closeHoles(int blurs);
    void levelSurface(int rounds);
    Vec2 gradient(const std::vector<float>& values, int cell) const;

    template <typename Visit>
    void forCellsInBox(Visit visit) const;

    WalledGrid m_cells;
    Box m_box;
    std::vector<float> m_perRoom; ///< Beside a wall, a cell gathers particles from more or less than its own area.
    std::vector<Node> m_nodes;
    std::vector<Node> m_scratch;
    std::vector<float> m_fill;
    std::vector<float> m_broad; ///< The fill, smoothed further.
};

} // namespace enthalpia::app
