#include "app/render/liquid_field.h"

namespace enthalpia::app {
namespace {

constexpr double blurRadius = 0.85; // The standard deviation, in particle spacings.
constexpr int levellingsPerBlur = 14;

} // namespace

void LiquidField::Node::add(const Node& other, float weight)
{
    fill += other.fill * weight;
    for (std::size_t part = 0; part < colour.size(); ++part) {
        colour[part] += other.colour[part] * weight;
    }
}

LiquidField::LiquidField(Grid grid, std::vector<Segment> barriers)
    : m_cells(grid, std::move(barriers)), m_perRoom(grid.count()), m_nodes(grid.count()), m_scratch(grid.count()),
      m_fill(grid.count()), m_broad(grid.count())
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

void LiquidField::measureRoom()
{
    constexpr int samples = 4;
    std::vector<float> room(grid().count(), 1.0F);
    for (int row = 0; row + 1 < grid().rows; ++row) {
        for (int column = 0; column + 1 < grid().columns; ++column) {
            const std::array<int, 4> cells = m_cells.cellsAround(column, row);
            for (int sample = 0; sample < samples * samples && m_cells.nearWall(cells); ++sample) {
                const int line = sample / samples;
                const Vec2 offset{sample % samples + 0.5, line + 0.5};
                const WalledGrid::Stencil stencil =
                    m_cells.stencilAt(grid().centre(cells[0]) + offset * (grid().cell / samples));
                for (std::size_t corner = 0; corner < cells.size(); ++corner) {
                    room[cells[corner]] += (stencil.weights[corner] - 0.25F) / (samples * samples);
                }
            }
        }
    }
    std::ranges::transform(room, m_perRoom.begin(), [](float share) { return 1.0F / std::max(share, 0.25F); });
}

void LiquidField::build(const Selection& selection)
{
    forCellsInBox([this](int cell) {
        m_nodes[cell] = m_scratch[cell] = {};
        m_fill[cell] = m_broad[cell] = 0.0F;
    });
    const double radius = blurRadius * selection.liquid.spacing / grid().cell;
    const int blurs = std::max(1, static_cast<int>(std::lround(2.0 * radius * radius)));
    findBox(selection, blurs + 2);
    deposit(selection);
    for (int blur = 0; blur < blurs; ++blur) {
        smooth(false);
        smooth(true);
    }
    forCellsInBox([this](int cell) { m_fill[cell] = std::min(m_nodes[cell].fill, 1.0F); });
    closeHoles(blurs);
    if (!selection.solid) {
        levelSurface(levellingsPerBlur * blurs);
    }
}

void LiquidField::findBox(const Selection& selection, int reach)
{
    const auto extent = [&selection](const std::vector<float>& values) {
        std::pair found{values[selection.members.front()], values[selection.members.front()]};
        for (const int i : selection.members) {
            found = {std::min(found.first, values[i]), std::max(found.second, values[i])};
        }
        return found;
    };
    const auto [left, right] = extent(selection.liquid.x);
    const auto [bottom, top] = extent(selection.liquid.y);
    m_box = {std::max(grid().columnAt(left) - reach, 0), std::min(grid().columnAt(right) + reach, grid().columns - 1),
             std::max(grid().rowAt(bottom) - reach, 0), std::min(grid().rowAt(top) + reach, grid().rows - 1)};
}

void LiquidField::deposit(const Selection& selection)
{
    const LiquidLayer& liquid = selection.liquid;
    const auto area = static_cast<float>(std::pow(liquid.spacing / grid().cell, 2));
    for (const int i : selection.members) {
        const auto part = [&](unsigned shift) { return static_cast<float>(selection.colours[i] >> shift & 0xFFU); };
        const Node particle{1.0F, {part(16), part(8), part(0), part(24)}};
        const WalledGrid::Stencil stencil = m_cells.stencilAt({liquid.x[i], liquid.y[i]});
        for (std::size_t corner = 0; corner < stencil.cells.size(); ++corner) {
            const int cell = stencil.cells[corner];
            m_nodes[cell].add(particle, stencil.weights[corner] * liquid.size[i] * area * m_perRoom[cell]);
        }
    }
}

void LiquidField::smooth(bool upwards)
{
    const std::size_t first = upwards ? 2 : 0;
    forCellsInBox([&](int cell) {
        Node sum;
        sum.add(m_nodes[cell], 0.5F);
        const WalledGrid::Cells around = m_cells.neighbours(cell);
        sum.add(m_nodes[around[first]], 0.25F);
        sum.add(m_nodes[around[first + 1]], 0.25F);
        m_scratch[cell] = sum;
    });
    m_nodes.swap(m_scratch);
}

/// A gap between particles that has liquid all around it is chance, and no bubble.
void LiquidField::closeHoles(int blurs)
{
    forCellsInBox([this](int cell) { m_broad[cell] = m_fill[cell]; });
    std::vector<int> uneven;
    forCellsInBox([&](int cell) {
        if (m_fill[cell] > 0.0F && m_fill[cell] < 0.9F) {
            uneven.push_back(cell);
        }
    });
    std::vector<float> means(uneven.size());
    for (int round = 0; round < 6 * blurs; ++round) {
        std::ranges::transform(uneven, means.begin(), [this](int cell) {
            const auto [left, right, below, above] = m_cells.neighbours(cell);
            return 0.2F * (m_broad[cell] + m_broad[left] + m_broad[right] + m_broad[below] + m_broad[above]);
        });
        for (std::size_t i = 0; i < uneven.size(); ++i) {
            m_broad[uneven[i]] = means[i];
        }
    }
    for (const int cell : uneven) {
        m_fill[cell] = std::clamp(4.0F * (m_broad[cell] - 0.5F), m_fill[cell], 1.0F);
    }
}

/// Particles at rest lie at random, which would show as ripples. Smoothing sideways only where the surface is nearly
/// level takes those out and leaves jets and crests as they are.
void LiquidField::levelSurface(int rounds)
{
    std::vector<std::pair<int, float>> faces;
    forCellsInBox([&](int cell) {
        if (m_fill[cell] > 0.02F && m_fill[cell] < 0.98F && m_cells.openToRight(cell) &&
            m_nodes[cell + 1].fill > 0.0F) {
            const Vec2 rise = gradient(m_broad, cell) + gradient(m_broad, cell + 1);
            const double level = rise.y * rise.y / (rise.y * rise.y + 6.0 * rise.x * rise.x + 1e-9);
            faces.emplace_back(cell, static_cast<float>(0.35 * level * level));
        }
    });
    std::vector<float> flows(faces.size());
    for (int round = 0; round < rounds; ++round) {
        std::ranges::transform(faces, flows.begin(), [this](const auto& face) {
            return face.second * (m_fill[face.first + 1] - m_fill[face.first]);
        });
        for (std::size_t face = 0; face < faces.size(); ++face) {
            m_fill[faces[face].first] += flows[face];
            m_fill[faces[face].first + 1] -= flows[face];
        }
    }
}

Vec2 LiquidField::gradient(const std::vector<float>& values, int cell) const
{
    const auto [left, right, below, above] = m_cells.neighbours(cell);
    return {0.5 * (values[right] - values[left]), 0.5 * (values[above] - values[below])};
}

float LiquidField::slope(int cell) const
{
    return static_cast<float>(length(gradient(m_fill, cell)));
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
