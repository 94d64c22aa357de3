#include "app/render/liquid_field.h"

namespace enthalpia::app {
namespace {

constexpr double blurRadius = 0.85; // The standard deviation, in particle spacings.
constexpr int levellingsPerBlur = 8;

} // namespace

void LiquidField::Node::add(const Node& other, float weight)
{
    fill += other.fill * weight;
    for (std::size_t part = 0; part < colour.size(); ++part) {
        colour[part] += other.colour[part] * weight;
    }
}

LiquidField::LiquidField(Grid grid, std::vector<Segment> barriers)
    : m_barriers(grid, std::move(barriers)), m_perRoom(grid.count()), m_nodes(grid.count()), m_scratch(grid.count()),
      m_fill(grid.count())
{
    measureRoom();
}

template <typename Visit>
void LiquidField::forCellsInBox(Visit visit) const
{
    for (int row = m_box.firstRow; row <= m_box.lastRow; ++row) {
        const int last = grid().index(m_box.lastColumn, row);
        for (int cell = grid().index(m_box.firstColumn, row); cell <= last; ++cell) {
            visit(cell);
        }
    }
}

std::array<int, 4> LiquidField::cellsAround(int column, int row) const
{
    const int left = std::max(column, 0);
    const int right = std::min(column + 1, grid().columns - 1);
    const int bottom = std::max(row, 0) * grid().columns;
    const int top = std::min(row + 1, grid().rows - 1) * grid().columns;
    return {bottom + left, bottom + right, top + left, top + right};
}

bool LiquidField::nearWall(const std::array<int, 4>& cells) const
{
    return std::ranges::any_of(cells, [this](int cell) { return m_barriers.touchesWall(cell); });
}

unsigned LiquidField::sight(Vec2 point, const std::array<int, 4>& cells) const
{
    unsigned seen = 0;
    for (std::size_t corner = 0; corner < cells.size(); ++corner) {
        seen |= m_barriers.sees(point, grid().centre(cells[corner])) ? 1U << corner : 0U;
    }
    return seen;
}

void LiquidField::keepSeen(std::array<float, 4>& weights, unsigned sight)
{
    float sum = 0.0F;
    for (std::size_t corner = 0; corner < weights.size(); ++corner) {
        weights[corner] = (sight >> corner & 1U) != 0 ? weights[corner] + 1e-4F : 0.0F;
        sum += weights[corner];
    }
    for (float& weight : weights) {
        weight = sum > 0.0F ? weight / sum : 0.0F;
    }
}

LiquidField::Stencil LiquidField::stencilAt(Vec2 point) const
{
    const double perCell = 1.0 / grid().cell;
    const double x = std::clamp(point.x * perCell, 0.0, 1.0 * grid().columns) + 0.5;
    const double y = std::clamp(point.y * perCell, 0.0, 1.0 * grid().rows) + 0.5;
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const auto u = static_cast<float>(x - column);
    const auto v = static_cast<float>(y - row);
    Stencil stencil{cellsAround(column - 1, row - 1), {(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v}};
    if (nearWall(stencil.cells)) {
        keepSeen(stencil.weights, sight(point, stencil.cells));
    }
    return stencil;
}

void LiquidField::measureRoom()
{
    constexpr int samples = 4;
    std::vector<float> room(grid().count(), 1.0F);
    for (int row = 0; row + 1 < grid().rows; ++row) {
        for (int column = 0; column + 1 < grid().columns; ++column) {
            const std::array<int, 4> cells = cellsAround(column, row);
            for (int sample = 0; sample < samples * samples && nearWall(cells); ++sample) {
                const int line = sample / samples;
                const Vec2 offset{sample % samples + 0.5, line + 0.5};
                const Stencil stencil = stencilAt(grid().centre(cells[0]) + offset * (grid().cell / samples));
                for (std::size_t corner = 0; corner < cells.size(); ++corner) {
                    room[cells[corner]] += (stencil.weights[corner] - 0.25F) / (samples * samples);
                }
            }
        }
    }
    std::ranges::transform(room, m_perRoom.begin(), [](float share) { return 1.0F / std::max(share, 0.25F); });
}

void LiquidField::build(const LiquidLayer& liquid)
{
    forCellsInBox([this](int cell) {
        m_nodes[cell] = m_scratch[cell] = {};
        m_fill[cell] = 0.0F;
    });
    const double radius = blurRadius * liquid.spacing / grid().cell;
    const int blurs = std::max(1, static_cast<int>(std::lround(2.0 * radius * radius)));
    findBox(liquid, blurs + 2);
    deposit(liquid);
    for (int blur = 0; blur < blurs; ++blur) {
        smooth(false);
        smooth(true);
    }
    forCellsInBox([this](int cell) { m_fill[cell] = std::min(m_nodes[cell].fill, 1.0F); });
    for (int blur = 0; blur < blurs; ++blur) {
        levelSurface();
    }
}

void LiquidField::findBox(const LiquidLayer& liquid, int reach)
{
    const auto [left, right] = std::ranges::minmax(liquid.x);
    const auto [bottom, top] = std::ranges::minmax(liquid.y);
    m_box = {std::max(grid().columnAt(left) - reach, 0), std::min(grid().columnAt(right) + reach, grid().columns - 1),
             std::max(grid().rowAt(bottom) - reach, 0), std::min(grid().rowAt(top) + reach, grid().rows - 1)};
}

void LiquidField::deposit(const LiquidLayer& liquid)
{
    const auto area = static_cast<float>(std::pow(liquid.spacing / grid().cell, 2));
    for (std::size_t i = 0; i < liquid.x.size(); ++i) {
        const auto part = [&](unsigned shift) { return static_cast<float>(liquid.colour[i] >> shift & 0xFFU); };
        const Node particle{1.0F, {part(16), part(8), part(0), part(24)}};
        const Stencil stencil = stencilAt({liquid.x[i], liquid.y[i]});
        for (std::size_t corner = 0; corner < stencil.cells.size(); ++corner) {
            const int cell = stencil.cells[corner];
            m_nodes[cell].add(particle, stencil.weights[corner] * liquid.size[i] * area * m_perRoom[cell]);
        }
    }
}

/// The filter 1 2 1, in which a cell stands in for a neighbour that it cannot reach.
void LiquidField::smooth(bool upwards)
{
    const int stride = upwards ? grid().columns : 1;
    const auto open = [&](int cell) { return upwards ? m_barriers.openAbove(cell) : m_barriers.openToRight(cell); };
    forCellsInBox([&](int cell) {
        Node sum;
        sum.add(m_nodes[cell], 0.5F);
        sum.add(m_nodes[open(cell) ? cell + stride : cell], 0.25F);
        sum.add(m_nodes[cell >= stride && open(cell - stride) ? cell - stride : cell], 0.25F);
        m_scratch[cell] = sum;
    });
    m_nodes.swap(m_scratch);
}

/// Particles at rest lie at random, which would show as ripples. Smoothing sideways only where the surface is nearly
/// level takes those out and leaves jets and crests as they are.
void LiquidField::levelSurface()
{
    std::vector<std::pair<int, float>> faces;
    forCellsInBox([&](int cell) {
        if (m_fill[cell] > 0.02F && m_fill[cell] < 0.98F && m_barriers.openToRight(cell) &&
            m_nodes[cell + 1].fill > 0.0F) {
            const Vec2 rise = gradient(cell) + gradient(cell + 1);
            const double level = rise.y * rise.y / (rise.y * rise.y + 6.0 * rise.x * rise.x + 1e-9);
            faces.emplace_back(cell, static_cast<float>(0.35 * level * level));
        }
    });
    std::vector<float> flows(faces.size());
    for (int round = 0; round < levellingsPerBlur; ++round) {
        std::ranges::transform(faces, flows.begin(), [this](const auto& face) {
            return face.second * (m_fill[face.first + 1] - m_fill[face.first]);
        });
        for (std::size_t face = 0; face < faces.size(); ++face) {
            m_fill[faces[face].first] += flows[face];
            m_fill[faces[face].first + 1] -= flows[face];
        }
    }
}

Vec2 LiquidField::gradient(int cell) const
{
    const int columns = grid().columns;
    const int left = cell >= 1 && m_barriers.openToRight(cell - 1) ? cell - 1 : cell;
    const int right = m_barriers.openToRight(cell) ? cell + 1 : cell;
    const int below = cell >= columns && m_barriers.openAbove(cell - columns) ? cell - columns : cell;
    const int above = m_barriers.openAbove(cell) ? cell + columns : cell;
    return {0.5 * (m_fill[right] - m_fill[left]), 0.5 * (m_fill[above] - m_fill[below])};
}

float LiquidField::slope(int cell) const
{
    return static_cast<float>(length(gradient(cell)));
}

float LiquidField::fillAt(Vec2 point) const
{
    const Stencil stencil = stencilAt(point);
    float sum = 0.0F;
    for (std::size_t corner = 0; corner < stencil.cells.size(); ++corner) {
        sum += stencil.weights[corner] * m_fill[stencil.cells[corner]];
    }
    return sum;
}

Colour LiquidField::colour(int cell) const
{
    const Node& node = m_nodes[cell];
    if (node.fill < 1e-6F) {
        return 0;
    }
    const float perFill = 1.0F / node.fill;
    const auto part = [&](std::size_t index) { return static_cast<Colour>(node.colour[index] * perFill + 0.49F); };
    return part(3) << 24U | part(0) << 16U | part(1) << 8U | part(2);
}

} // namespace enthalpia::app
