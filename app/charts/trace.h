#pragma once

#include "app/charts/history.h"
#include "app/charts/line_fit.h"
#include "app/render/readings.h"

namespace enthalpia::app {

struct Range {
    double least = INFINITY;
    double most = -INFINITY;

    static Range between(double a, double b) { return {std::min(a, b), std::max(a, b)}; }

    bool isEmpty() const { return least > most; }
    bool contains(double value) const { return value >= least && value <= most; }
    double span() const { return most - least; }
    void include(double value) { *this = {std::min(least, value), std::max(most, value)}; }
};

/// What the user is looking at in a chart. Places are on its horizontal axis, in SI.
struct Inspection {
    std::optional<Range> zoom;
    std::vector<double> cursors; ///< Two at most.
    bool fitting = false;

    /// Between two cursors; else what is in sight.
    Range fitRange() const;
};

/// All that a chart needs of one curve, gathered row by row in bounded memory. The zoom, the cursors and the fit see
/// every recorded row, so another inspection needs a new trace and all rows again.
class Trace {
public:
    Trace() = default;
    Trace(Inspection inspection, DisplayUnit across, DisplayUnit upright);

    /// In SI.
    void append(double time, QPointF point);

    const History& whole() const { return m_whole; }
    const History& inSight() const { return m_inspection.zoom ? m_zoomed : m_whole; }

    /// In the display units, with time in seconds.
    const LineFit& fit() const { return m_fit; }

    /// The row nearest to each cursor. Its y is NaN in a gap.
    const std::vector<QPointF>& atCursors() const { return m_atCursors; }

private:
    void appendZoomed(double time, QPointF point, Range zoom);

    Inspection m_inspection;
    DisplayUnit m_across;
    DisplayUnit m_upright;
    History m_whole;
    History m_zoomed;
    LineFit m_fit;
    std::vector<QPointF> m_atCursors;

    double m_lastTime = 0.0;
    QPointF m_last{NAN, NAN};
    bool m_wasInSight = false;
};

} // namespace enthalpia::app
