#include "app/charts/trace.h"

namespace enthalpia::app {

Range Inspection::fitRange() const
{
    return cursors.size() == 2 ? Range::between(cursors[0], cursors[1]) : zoom.value_or(Range{-INFINITY, INFINITY});
}

Trace::Trace(Inspection inspection, DisplayUnit across, DisplayUnit upright)
    : m_inspection(std::move(inspection)), m_across(std::move(across)), m_upright(std::move(upright)),
      m_atCursors(m_inspection.cursors.size(), QPointF(INFINITY, NAN))
{
}

void Trace::append(double time, QPointF point)
{
    m_whole.append(time, point);
    if (m_inspection.zoom) {
        appendZoomed(time, point, *m_inspection.zoom);
    }
    if (m_inspection.fitting && m_inspection.fitRange().contains(point.x()) && std::isfinite(point.y())) {
        m_fit.add({m_across.from(point.x()), m_upright.from(point.y())});
    }
    for (std::size_t i = 0; i < m_atCursors.size(); ++i) {
        const double cursor = m_inspection.cursors[i];
        if (std::abs(point.x() - cursor) < std::abs(m_atCursors[i].x() - cursor)) {
            m_atCursors[i] = point;
        }
    }
}

// The rows on either side count too, so that the curve reaches the edges.
void Trace::appendZoomed(double time, QPointF point, Range zoom)
{
    const Range stride = Range::between(point.x(), m_last.x());
    const bool inSight = stride.least <= zoom.most && stride.most >= zoom.least;
    if (inSight && !m_wasInSight && std::isfinite(m_last.x())) {
        m_zoomed.append(m_lastTime, m_last);
    }
    if (inSight || m_wasInSight) {
        m_zoomed.append(time, inSight ? point : QPointF(NAN, NAN));
    }
    m_wasInSight = inSight;
    m_lastTime = time;
    m_last = point;
}

} // namespace enthalpia::app
