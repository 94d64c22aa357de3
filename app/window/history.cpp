#include "app/window/history.h"

#include <algorithm>
#include <cmath>

namespace enthalpia::app {

void History::Span::absorb(const Span& later)
{
    if (!filled) {
        *this = later;
    } else if (later.filled) {
        lowest = later.lowest.y() < lowest.y() ? later.lowest : lowest;
        highest = later.highest.y() > highest.y() ? later.highest : highest;
        last = later.last;
    }
}

void History::addTo(std::vector<Span>& spans, const Span& span)
{
    if (!spans.empty() && spans.back().index == span.index) {
        spans.back().absorb(span);
    } else {
        spans.push_back(span);
    }
}

std::vector<History::Span> History::merged(long long factor) const
{
    std::vector<Span> spans;
    for (Span span : m_spans) {
        span.index /= factor;
        addTo(spans, span);
    }
    return spans;
}

void History::append(double time, double value)
{
    if (m_spans.empty()) {
        m_start = time;
    } else if (m_width == 0.0) {
        m_width = time - m_start;
    }
    const auto place = [&] { return m_width > 0.0 ? (time - m_start) / m_width + 1e-6 : 0.0; };
    while (place() >= mostSpans) {
        m_spans = merged(2);
        m_width *= 2.0;
    }
    const QPointF point(time, value);
    addTo(m_spans, {static_cast<long long>(place()), std::isfinite(value), point, point, point, point});
}

std::vector<QList<QPointF>> History::pieces(int columns) const
{
    long long factor = 1;
    while (!m_spans.empty() && m_spans.back().index / factor >= std::max(columns, 1)) {
        factor *= 2;
    }
    const std::vector<Span> spans = merged(factor);
    std::vector<QList<QPointF>> result;
    const auto extend = [&result](QPointF point) {
        if (point.x() > result.back().back().x()) {
            result.back().append(point);
        }
    };
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const Span& span = spans[i];
        if (!span.filled) {
            continue;
        }
        if (i == 0 || !spans[i - 1].filled) {
            result.push_back({span.first});
        }
        const bool rising = span.lowest.x() < span.highest.x();
        extend(rising ? span.lowest : span.highest);
        extend(rising ? span.highest : span.lowest);
        if (i + 1 == spans.size() || !spans[i + 1].filled) {
            extend(span.last);
        }
    }
    return result;
}

} // namespace enthalpia::app
