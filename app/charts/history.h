#pragma once

#include <QList>
#include <QPointF>

#include <array>
#include <optional>
#include <vector>

namespace enthalpia::app {

/// A curve in bounded memory: its extremes in each of equal spans of time. When the spans run out, neighbours merge.
class History {
public:
    static constexpr std::size_t mostSpans = 2048;

    using Pieces = std::vector<QList<QPointF>>;

    /// Times must not decrease. NaN leaves a gap.
    void append(double time, QPointF point);
    void append(double time, double value) { append(time, QPointF(time, value)); }

    /// The curve as unbroken pieces. Each of `columns` columns of time has at most two points if the curve is drawn
    /// against time, and else four. Every peak is kept; a gap is kept if it fills a column.
    Pieces pieces(int columns) const;

    /// Where the curve was at about that time.
    std::optional<QPointF> placeAt(double time) const;

    std::size_t spanCount() const { return m_spans.size(); }
    std::size_t bytes() const { return m_spans.capacity() * sizeof(Span); }

private:
    struct Sample {
        double time = 0.0;
        QPointF point;
    };

    struct Span {
        long long index = 0;
        bool filled = false;
        Sample first;
        Sample last;
        std::array<Sample, 4> extremes; ///< Lowest, highest, leftmost and rightmost.

        void absorb(const Span& later);
    };

    static void addTo(std::vector<Span>& spans, const Span& span);
    std::vector<Span> merged(long long factor) const;

    double m_start = 0.0;
    double m_width = 0.0; ///< s; 0 until there are two times.
    bool m_overTime = true;
    std::vector<Span> m_spans;
};

} // namespace enthalpia::app
