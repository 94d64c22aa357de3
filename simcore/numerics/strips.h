#pragma once

#include <atomic>
#include <cstdint>
#include <initializer_list>
#include <vector>

// Grids of which only a part is in use, laid out for vector code. Work goes strip by strip. Fields are cleared where
// strips fall out of use, so that a kernel may read its neighbours without asking where it is.

namespace enthalpia {

/// Cells in a strip: the widest vector. It is the same on every processor, because it decides the order of sums.
constexpr int stripLength = 16;

/// Cells numbered row by row, rounded up to whole pairs of strips and of rows.
struct StripLayout {
    int stride = 0;
    int rows = 0;

    static StripLayout covering(int columns, int rows);

    int count() const { return stride * rows; }
    int index(int column, int row) const { return row * stride + column; }
};

struct Strip {
    int start = 0; ///< The index of its first cell.
    int column = 0;
    int row = 0;
};

using Strips = std::vector<Strip>;

/// `width` floats per cell, zero at first. One row before the first and after the last can be read too.
class Field {
public:
    explicit Field(StripLayout layout, int width = 1);
    Field(Field&&) = default;
    Field& operator=(Field&&) = default;

    float* at(int cell) { return m_first + cell; }
    const float* at(int cell) const { return m_first + cell; }
    float& operator[](int cell) { return m_first[cell]; }
    float operator[](int cell) const { return m_first[cell]; }

    void clear(const Strips& strips);

private:
    std::vector<float> m_storage;
    float* m_first;
    int m_width;
};

/// The strips in use, chosen anew in each step.
class ActiveStrips {
public:
    explicit ActiveStrips(StripLayout layout);

    /// Takes the requests for the next activate(), from several threads at once if need be.
    struct Requests {
        std::uint8_t* marks;

        void add(int cell) const { std::atomic_ref(marks[stripOf(cell)]).store(1, std::memory_order_relaxed); }
    };

    Requests requests() { return {m_requested.data()}; }

    /// Adds the strips above and below those requested.
    void requestNeighbouringRows();

    /// Makes the requested strips the active ones, and clears `fields` on those that no longer are.
    void activate(std::initializer_list<Field*> fields);

    const Strips& list() const { return m_list; }
    bool contains(int cell) const { return m_active[stripOf(cell)] != 0; }

private:
    static unsigned stripOf(int cell) { return static_cast<unsigned>(cell) / stripLength; }

    StripLayout m_layout;
    std::vector<std::uint8_t> m_requested;
    std::vector<std::uint8_t> m_active;
    std::vector<std::uint8_t> m_scratch;
    Strips m_list;
    Strips m_dropped;
};

} // namespace enthalpia
