#pragma once

#include <QList>
#include <QPointF>

#include <vector>

namespace enthalpia::app {

/// One channel's values over time, in bounded memory: the lowest and the highest in each of equal spans of time.
/// When the spans run out, neighbours merge.
class History {
public:
    static constexpr std::size_t mostSpans = 2048;

    /// Times must not decrease. NaN leaves a gap.
    void append(double time, double value);

    /// The curve as unbroken pieces, with at most two points in each of `columns` columns, and one at each end.
    /// Every peak is kept; a gap is kept if it fills a column.
    std::vector<QList<QPointF>> pieces(int columns) const;

    std::size_t spanCount() const { return m_spans.size(); }

private:
    struct Span {
        long long index = 0;
        bool filled = false;
        QPointF first;
        QPointF lowest;
        QPointF highest;
        QPointF last;

        void absorb(const Span& later);
    };

    static void addTo(std::vector<Span>& spans, const Span& span);
    std::vector<Span> merged(long long factor) const;

    double m_start = 0.0;
    double m_width = 0.0; ///< s; 0 until there are two times.
    std::vector<Span> m_spans;
};

} // namespace enthalpia::app
