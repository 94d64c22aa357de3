#pragma once

#include "simcore/model/frame.h"
#include "simcore/numerics/barriers.h"

#include <array>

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

    /// The four cell centres around a point, with bilinear weights. Beyond the outermost centres they repeat.
    struct Stencil {
        std::array<int, 4> cells{}; ///< Bottom left, bottom right, top left, top right.
        std::array<float, 4> weights{};
    };

    LiquidField(Grid grid, std::vector<Segment> barriers);

    void build(const LiquidLayer& liquid);

    const Barriers& barriers() const { return m_barriers; }
    const Grid& grid() const { return m_barriers.grid(); }

    /// The cells that can hold liquid: from `first` to `last` in both directions.
    struct Box {
        int firstColumn = 0;
        int lastColumn = -1;
        int firstRow = 0;
        int lastRow = -1;
    };
    const Box& box() const { return m_box; }

    float fill(int cell) const { return m_fill[cell]; }
    float fillAt(Vec2 point) const;
    Colour colour(int cell) const;

    /// By how much `fill` changes per cell, in the direction where it changes most.
    float slope(int cell) const;

    /// The cells around the corner that lies above and to the right of a cell, whose column and row may be -1.
    std::array<int, 4> cellsAround(int column, int row) const;
    bool nearWall(const std::array<int, 4>& cells) const;

    /// A bit for each of the cells whose centre `point` sees.
    unsigned sight(Vec2 point, const std::array<int, 4>& cells) const;

    /// Gives the weights of unseen cells to the others.
    static void keepSeen(std::array<float, 4>& weights, unsigned sight);

private:
    Stencil stencilAt(Vec2 point) const;
    void measureRoom();
    void findBox(const LiquidLayer& liquid, int reach);
    void deposit(const LiquidLayer& liquid);
    void smooth(bool upwards);
    void levelSurface();
    Vec2 gradient(int cell) const;

    template <typename Visit>
    void forCellsInBox(Visit visit) const;

    Barriers m_barriers;
    Box m_box;
    std::vector<float> m_perRoom; ///< Beside a wall, a cell gathers particles from more or less than its own area.
    std::vector<Node> m_nodes;
    std::vector<Node> m_scratch;
    std::vector<float> m_fill;
};

} // namespace enthalpia::app
