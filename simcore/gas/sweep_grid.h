#pragma once

#include "simcore/gas/motion.h"

#include <array>
#include <bit>
#include <cstring>
#include <vector>

namespace enthalpia::gas {

/// Finds the discs that a disc may touch within a window of time. Each straight leg of a path is filed in the cells
/// that it sweeps, and compared with all that are there, several at once in single precision.
class SweepGrid {
public:
    /// A leg, extended back to the start of the window, from where all discs fall alike.
    struct Leg {
        int disc;
        Vec2 origin;
        Vec2 way; ///< Over the whole window.
        double radius;
        double from; ///< The share of the window that has passed when the leg begins.
    };

    void lay(const Box& box, double cell)
    {
        m_corner = box.low;
        m_cellsPerMetre = 1.0 / cell;
        m_columns = static_cast<int>(box.size().x * m_cellsPerMetre) + 1;
        m_rows = static_cast<int>(box.size().y * m_cellsPerMetre) + 1;
        m_cells.resize(cellCount());
        m_buckets.resize(std::max(m_buckets.size(), m_cells.size()));
    }

    int cellCount() const { return m_columns * m_rows; }
    int cellAt(Vec2 point) const { return rowAt(point.y) * m_columns + columnAt(point.x); }

    void clear()
    {
        for (int cell = 0; cell < cellCount(); ++cell) {
            m_cells[cell] = {cell, 0};
        }
        m_earlier.clear();
    }

    /// Calls `meet` with each disc that has a leg which may come close, perhaps more than once.
    template <typename Meet>
    void file(const Leg& leg, const Box& swept, Meet meet)
    {
        const Vec2 origin = (leg.origin - m_corner) * m_cellsPerMetre;
        const Vec2 way = leg.way * m_cellsPerMetre;
        const Entry entry{static_cast<float>(origin.x), static_cast<float>(origin.y), static_cast<float>(way.x),
                          static_cast<float>(way.y), static_cast<float>(leg.radius * m_cellsPerMetre + slack)};
        const int left = columnAt(swept.low.x);
        const int right = columnAt(swept.high.x);
        const int top = rowAt(swept.high.y);
        // One loop for both directions is one branch to mispredict.
        for (int row = rowAt(swept.low.y), column = left; row <= top;) {
            Cell& cell = m_cells[row * m_columns + column];
            compare(cell, entry, static_cast<float>(leg.from), meet);
            add(cell, entry, leg.disc);
            row += column == right ? 1 : 0;
            column = column == right ? left : column + 1;
        }
    }

private:
    using Floats = float __attribute__((vector_size(16)));
    using Ints = int __attribute__((vector_size(16)));
    static constexpr int lanes = 4;
    static constexpr int slots = 16;
    static constexpr double slack = 1e-3; ///< Cells. It covers the rounding of single precision.

    struct Entry {
        float x;
        float y;
        float u;
        float v;
        float radius;
    };

    struct alignas(64) Bucket {
        std::array<Floats, slots / lanes> x;
        std::array<Floats, slots / lanes> y;
        std::array<Floats, slots / lanes> u;
        std::array<Floats, slots / lanes> v;
        std::array<Floats, slots / lanes> radius;
        std::array<int, slots> disc;
    };

    struct Cell {
        int bucket; ///< Its latest.
        int count;  ///< In that bucket.
    };

    int indexAt(double distance, int count) const
    {
        return static_cast<int>(std::min(std::max(distance * m_cellsPerMetre, 0.0), count - 1.0));
    }

    int columnAt(double x) const { return indexAt(x - m_corner.x, m_columns); }
    int rowAt(double y) const { return indexAt(y - m_corner.y, m_rows); }

    /// A bit for each slot whose closest approach, from now to the end of the window, is a touch.
    static unsigned touching(const Bucket& bucket, const Entry& entry, float from)
    {
        Ints found{};
        for (int i = 0; i < slots / lanes; ++i) {
            const Floats x = bucket.x[i] - entry.x;
            const Floats y = bucket.y[i] - entry.y;
            const Floats u = bucket.u[i] - entry.u;
            const Floats v = bucket.v[i] - entry.v;
            const Floats contact = bucket.radius[i] + entry.radius;
            const Floats closest = -(x * u + y * v) / (u * u + v * v);
            const Floats when = closest < 1.0F ? closest : 1.0F;
            const Floats across = x + u * when;
            const Floats up = y + v * when;
            found |=
                (across * across + up * up < contact * contact) & (closest > from) & (Ints{1, 2, 4, 8} << (lanes * i));
        }
        return found[0] | found[1] | found[2] | found[3];
    }

    template <typename Meet>
    void compare(Cell cell, const Entry& entry, float from, Meet& meet) const
    {
        while (true) {
            const Bucket& bucket = m_buckets[cell.bucket];
            for (unsigned bits = touching(bucket, entry, from) & ((1U << cell.count) - 1U); bits != 0;
                 bits &= bits - 1) {
                meet(bucket.disc[std::countr_zero(bits)]);
            }
            if (cell.bucket < cellCount()) {
                return;
            }
            cell = {m_earlier[cell.bucket - cellCount()], slots};
        }
    }

    void add(Cell& cell, const Entry& entry, int disc)
    {
        if (cell.count == slots) {
            m_earlier.push_back(cell.bucket);
            cell = {cellCount() + static_cast<int>(m_earlier.size()) - 1, 0};
            m_buckets.resize(std::max<std::size_t>(m_buckets.size(), cell.bucket + 1));
        }
        Bucket& bucket = m_buckets[cell.bucket];
        const auto put = [&cell](std::array<Floats, slots / lanes>& row, float value) {
            std::memcpy(reinterpret_cast<float*>(row.data()) + cell.count, &value, sizeof value);
        };
        put(bucket.x, entry.x);
        put(bucket.y, entry.y);
        put(bucket.u, entry.u);
        put(bucket.v, entry.v);
        put(bucket.radius, entry.radius);
        bucket.disc[cell.count++] = disc;
    }

    Vec2 m_corner;
    double m_cellsPerMetre = 0.0;
    int m_columns = 0;
    int m_rows = 0;
    std::vector<Cell> m_cells;
    std::vector<Bucket> m_buckets; ///< One for each cell, and then those that full cells have moved on to.
    std::vector<int> m_earlier;    ///< The bucket that each of the latter follows.
};

} // namespace enthalpia::gas
