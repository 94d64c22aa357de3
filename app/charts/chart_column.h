#pragma once

#include "app/charts/chart_data.h"

#include <QElapsedTimer>
#include <QScrollArea>

namespace enthalpia::app {

class Chart;
class Desk;

/// The document's charts, one below the other. They are those of the workbench, also while the run is wound back.
class ChartColumn : public QScrollArea {
    Q_OBJECT

public:
    explicit ChartColumn(Desk& desk);

    const std::vector<std::shared_ptr<ChartData>>& charts() const { return m_gathered; }

private:
    bool isOutdated() const;
    void rebuild();
    void take(const Update& update);

    Desk* m_desk;
    std::optional<Scene> m_scene; ///< The one that the charts were made for.
    RowLayout m_layout;
    std::vector<std::shared_ptr<ChartData>> m_gathered;
    std::vector<Chart*> m_charts;
    bool m_started = false;
    int m_runs = 0;
    std::size_t m_turn = 0;
    QElapsedTimer m_sinceRedraw;
};

} // namespace enthalpia::app
