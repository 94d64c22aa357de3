#include "app/render/track.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace enthalpia::app {
namespace {

constexpr double tiny = 1e-6;

double cross(QPointF a, QPointF b)
{
    return a.x() * b.y() - a.y() * b.x();
}

/// Drops repeated points and those in a straight stretch, which would cramp the bends beside them.
QPolygonF trueCorners(const QPolygonF& points)
{
    QPolygonF corners;
    for (const QPointF point : points) {
        if (!corners.empty() && QLineF(corners.back(), point).length() < tiny) {
            continue;
        }
        if (corners.size() >= 2) {
            const QPointF before = corners.back() - corners[corners.size() - 2];
            const QPointF after = point - corners.back();
            if (std::abs(cross(before, after)) < 1e-4 * QPointF::dotProduct(before, after)) {
                corners.pop_back();
            }
        }
        corners.append(point);
    }
    return corners;
}

} // namespace

double lengthOf(const QPolygonF& polyline)
{
    double sum = 0.0;
    for (qsizetype i = 1; i < polyline.size(); ++i) {
        sum += QLineF(polyline[i - 1], polyline[i]).length();
    }
    return sum;
}

Track::Track(const QPolygonF& corners, double bendRadius)
{
    constexpr int piecesPerBend = 6;
    const QPolygonF points = trueCorners(corners);
    append(points.front(), 0.0);
    double distance = 0.0;
    for (qsizetype i = 1; i + 1 < points.size(); ++i) {
        const QLineF back(points[i], points[i - 1]);
        const QLineF ahead(points[i], points[i + 1]);
        distance += back.length();
        const double reach = std::min({bendRadius, 0.5 * back.length(), 0.5 * ahead.length()});
        for (int piece = 0; piece <= piecesPerBend; ++piece) {
            const double t = piece / double{piecesPerBend};
            const QPointF entering = back.pointAt((1.0 - t) * reach / back.length());
            const QPointF leaving = ahead.pointAt(t * reach / ahead.length());
            append(QLineF(entering, leaving).pointAt(t), distance + (2.0 * t - 1.0) * reach);
        }
    }
    append(points.back(), lengthOf(points));
    m_bounds = points.boundingRect().adjusted(-1.0, -1.0, 1.0, 1.0);
}

void Track::append(QPointF point, double distance)
{
    if (m_distances.empty() || distance > m_distances.back() + tiny) {
        m_points.append(point);
        m_distances.push_back(distance);
    }
}

Track::Place Track::at(double distance) const
{
    if (m_points.size() < 2) {
        return {m_points.front(), {1.0, 0.0}};
    }
    const auto end = std::upper_bound(m_distances.begin() + 1, m_distances.end() - 1, distance) - m_distances.begin();
    const QLineF piece(m_points[end - 1], m_points[end]);
    const double share = (distance - m_distances[end - 1]) / (m_distances[end] - m_distances[end - 1]);
    return {piece.pointAt(share), (piece.p2() - piece.p1()) / std::max(piece.length(), tiny)};
}

QPolygonF Track::between(double from, double to) const
{
    QPolygonF part{at(from).point};
    for (auto next = std::ranges::upper_bound(m_distances, from + 0.01); next != m_distances.end() && *next < to - 0.01;
         ++next) {
        part.append(m_points[next - m_distances.begin()]);
    }
    part.append(at(to).point);
    return part;
}

std::vector<double> Track::crossings(const Track& other, double clearance) const
{
    std::vector<double> found;
    if (!m_bounds.intersects(other.m_bounds)) {
        return found;
    }
    for (qsizetype i = 1; i < m_points.size(); ++i) {
        const QPointF mine = m_points[i] - m_points[i - 1];
        const qsizetype end = &other == this ? i - 1 : other.m_points.size();
        for (qsizetype j = 1; j < end; ++j) {
            const QPointF theirs = other.m_points[j] - other.m_points[j - 1];
            const QPointF offset = other.m_points[j - 1] - m_points[i - 1];
            const double sine = cross(mine, theirs);
            if (std::abs(sine) < tiny) {
                continue;
            }
            const double s = cross(offset, theirs) / sine;
            const double t = cross(offset, mine) / sine;
            if (s < 0.0 || s >= 1.0 || t < 0.0 || t >= 1.0) {
                continue;
            }
            const double here = std::lerp(m_distances[i - 1], m_distances[i], s);
            const double there = std::lerp(other.m_distances[j - 1], other.m_distances[j], t);
            if (std::min({here, length() - here, there, other.length() - there}) > clearance) {
                found.push_back(here);
            }
        }
    }
    return found;
}

} // namespace enthalpia::app
