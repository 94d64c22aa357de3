#include "app/charts/history.h"

#include <algorithm>
#include <cmath>

namespace enthalpia::app {

void History::Span::absorb(const Span& later)
{
    if (!filled) {
        *this = later;
    } else if (later.filled) {
        constexpr std::array outwards{QPointF(0, -1), QPointF(0, 1), QPointF(-1, 0), QPointF(1, 0)};
        for (std::size_t i = 0; i < extremes.size(); ++i) {
            if (QPointF::dotProduct(later.extremes[i].point - extremes[i].point, outwards[i]) > 0.0) {
                extremes[i] = later.extremes[i];
            }
        }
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

void History::append(double time, QPointF point)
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
    const Sample sample{time, point};
    const bool filled = std::isfinite(point.x()) && std::isfinite(point.y());
    m_overTime = m_overTime && (!filled || point.x() == time);
    addTo(m_spans, {static_cast<long long>(place()), filled, sample, sample, {sample, sample, sample, sample}});
}

std::optional<QPointF> History::placeAt(double time) const
{
    const auto span = std::ranges::lower_bound(m_spans, time, {}, [](const Span& each) { return each.last.time; });
    return span != m_spans.end() && span->filled ? std::optional(span->last.point) : std::nullopt;
}

History::Pieces History::pieces(int columns) const
{
    long long factor = 1;
    while (!m_spans.empty() && m_spans.back().index / factor >= std::max(columns, 1)) {
        factor *= 2;
    }
    const std::vector<Span> spans = merged(factor);
    Pieces result;
    double reached = 0.0;
    const auto extend = [&](const Sample& sample) {
        if (sample.time > reached) {
            result.back().append(sample.point);
            reached = sample.time;
        }
    };
    for (std::size_t i = 0; i < spans.size(); ++i) {
        Span span = spans[i];
        if (!span.filled) {
            continue;
        }
        if (i == 0 || !spans[i - 1].filled) {
            result.push_back({span.first.point});
            reached = span.first.time;
        }
        if (m_overTime) {
            span.extremes[2] = span.extremes[3] = span.extremes[0];
        }
        std::ranges::sort(span.extremes, {}, &Sample::time);
        std::ranges::for_each(span.extremes, extend);
        if (i + 1 == spans.size() || !spans[i + 1].filled) {
            extend(span.last);
        }
    }
    return result;
}

} // namespace enthalpia::app
