#pragma once

#include <QPointF>

#include <cmath>

namespace enthalpia::app {

/// The least-squares line through any number of points, from running sums about their mean (Welford).
class LineFit {
public:
    void add(QPointF point)
    {
        const QPointF before = point - m_mean;
        m_mean += before / static_cast<double>(++m_count);
        const QPointF after = point - m_mean;
        m_xx += before.x() * after.x();
        m_xy += before.x() * after.y();
        m_yy += before.y() * after.y();
    }

    std::size_t count() const { return m_count; }

    /// It takes two different values of x.
    bool exists() const { return m_xx > 0.0; }

    double slope() const { return m_xy / m_xx; }
    double at(double x) const { return m_mean.y() + slope() * (x - m_mean.x()); }

    /// R²; NaN for a level line.
    double determination() const { return m_yy > 0.0 ? m_xy * m_xy / (m_xx * m_yy) : NAN; }

private:
    std::size_t m_count = 0;
    QPointF m_mean;
    double m_xx = 0.0;
    double m_xy = 0.0;
    double m_yy = 0.0;
};

} // namespace enthalpia::app
