#pragma once

#include "app/render/readings.h"
#include "app/window/history.h"
#include "app/window/simulation.h"

#include <QPen>
#include <QWidget>

class QChart;
class QLineSeries;
class QValueAxis;

namespace enthalpia::app {

class Legend;

/// The plot of one `chart` item over lab time, with an axis for each quantity in it.
class Chart : public QWidget {
    Q_OBJECT

public:
    Chart(const Scene& scene, const Item& item, const CurveStyles& styles);

    /// Takes in an update's rows. They show at the next redraw().
    void record(const Update& update);
    void redraw();

    /// Whether the curves have grown by about a pixel since the last redraw().
    bool hasMovedOn() const;

private:
    struct Axis {
        DisplayUnit unit;
        QValueAxis* axis = nullptr;
    };

    struct Curve {
        std::size_t column = 0;
        std::size_t axis = 0;
        QString name;
        QPen pen;
        History history;
        std::vector<QLineSeries*> series; ///< One for each unbroken piece, since a series cannot have a gap.
    };

    static QString quantityName(const ChannelKind& kind);
    std::size_t axisFor(const ChannelKind& kind);
    void showPieces(std::size_t index, const std::vector<QList<QPointF>>& pieces);

    QChart* m_chart;
    QValueAxis* m_timeAxis;
    Legend* m_legend;
    std::vector<Axis> m_axes;
    std::vector<Curve> m_curves;
    std::size_t m_rowWidth = 0;
    double m_time = 0.0;
    double m_timeDrawn = 0.0;
    bool m_countsSteps = false;
    double m_timeShown = 0.0; ///< The time axis reaches at least this far.
};

} // namespace enthalpia::app
