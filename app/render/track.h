#pragma once

#include <QPolygonF>

#include <vector>

namespace enthalpia::app {

/// A polyline with rounded corners. Places on it are given by the distance along the polyline before rounding.
class Track {
public:
    struct Place {
        QPointF point;
        QPointF direction; ///< Of length 1.

        QPointF normal() const { return {-direction.y(), direction.x()}; }
    };

    /// `corners` must not be empty.
    Track(const QPolygonF& corners, double bendRadius);

    double length() const { return m_distances.back(); }
    const QPolygonF& points() const { return m_points; }

    Place at(double distance) const;
    QPolygonF between(double from, double to) const;

    /// The distances at which this track passes over `other`, keeping `clearance` from the ends of both.
    /// Where a track crosses itself, its later part is the upper one.
    std::vector<double> crossings(const Track& other, double clearance) const;

private:
    void append(QPointF point, double distance);

    QRectF m_bounds;
    QPolygonF m_points;
    std::vector<double> m_distances;
};

double lengthOf(const QPolygonF& polyline);

} // namespace enthalpia::app
