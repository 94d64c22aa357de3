#include "simcore/lab/air/carrier.h"

namespace enthalpia::lab {

Carrier::Carrier(const Grid& grid) : m_grid(grid) {}

void Carrier::prepare(const AirFlow& flow, double seconds)
{
    constexpr double diffusivity = 2.2e-5; // m²/s, as for heat
    const double perSpeed = seconds / m_grid.cell;
    const double diffusing = diffusivity * perSpeed / m_grid.cell;
    m_traffic.assign(m_grid.count(), {});
    m_exits.clear();
    for (const AirFlow::Face& face : flow.faces()) {
        const double moved = flow.velocity(face) * perSpeed;
        const double forth = diffusing + std::max(moved, 0.0);
        const double back = diffusing + std::max(-moved, 0.0);
        if (face.behind == AirFlow::outside) {
            m_exits.emplace_back(face.ahead, back);
        } else if (face.ahead == AirFlow::outside) {
            m_exits.emplace_back(face.behind, forth);
        } else {
            Traffic& behind = m_traffic[face.behind];
            Traffic& ahead = m_traffic[face.ahead];
            (face.horizontal ? ahead.left : ahead.below) = forth;
            (face.horizontal ? behind.right : behind.above) = back;
            behind.leaving += forth;
            ahead.leaving += back;
        }
    }
    for (const auto& [cell, leaving] : m_exits) {
        m_traffic[cell].leaving += leaving;
    }
}

double Carrier::arriving(int cell) const
{
    const Traffic& from = m_traffic[cell];
    const int own = cell + m_grid.columns;
    return (from.below * m_level[own - m_grid.columns] + from.above * m_level[own + m_grid.columns]) +
           (from.left * m_level[own - 1] + from.right * m_level[own + 1]);
}

/// Returns the largest change.
double Carrier::sweep(bool upwards, bool rightwards)
{
    double change = 0.0;
    const int stride = rightwards ? 1 : -1;
    for (int row = 0; row < m_grid.rows; ++row) {
        int cell = m_grid.index(rightwards ? 0 : m_grid.columns - 1, upwards ? row : m_grid.rows - 1 - row);
        for (int left = m_grid.columns; left > 0; --left, cell += stride) {
            double& level = m_level[cell + m_grid.columns];
            const double found = (m_given[cell] + arriving(cell)) * m_kept[cell];
            change = std::max(change, std::abs(found - level));
            level = found;
        }
    }
    return change;
}

// Gauss–Seidel from the last answer. Of four sweeps in four directions, one runs with the air in any place.
double Carrier::carry(Load& load, std::span<const Pull> pulls)
{
    constexpr int mostSweeps = 40;
    constexpr double tolerance = 2e-3;
    constexpr double aboveDenormals = 1e-100;
    const int count = m_grid.count();
    m_level.resize(count + 2 * m_grid.columns);
    std::ranges::copy(load.level, m_level.begin() + m_grid.columns);
    m_given.resize(count);
    m_kept.resize(count);
    double highest = 0.0;
    for (int cell = 0; cell < count; ++cell) {
        m_given[cell] = load.held[cell] + aboveDenormals;
        m_kept[cell] = 1.0 + m_traffic[cell].leaving;
        highest = std::max(highest, std::abs(load.level[cell]));
    }
    for (const Pull& pull : pulls) {
        m_given[pull.cell] += pull.weight * pull.level;
        m_kept[pull.cell] += pull.weight;
    }
    for (double& kept : m_kept) {
        kept = 1.0 / kept;
    }
    for (int done = 0; done < mostSweeps; ++done) {
        if (sweep(done % 2 == 0, (done + 1) % 4 < 2) <= tolerance * highest && done > 0) {
            break;
        }
    }

    for (int cell = 0; cell < count; ++cell) {
        load.level[cell] = m_level[cell + m_grid.columns];
        load.held[cell] += arriving(cell) - m_traffic[cell].leaving * load.level[cell];
    }
    double gone = 0.0;
    for (const auto& [cell, leaving] : m_exits) {
        gone += leaving * load.level[cell];
    }
    return gone;
}

} // namespace enthalpia::lab
