#pragma once

#include "app/window/simulation.h"

#include <QElapsedTimer>
#include <QScrollArea>

namespace enthalpia::app {

class Chart;

/// The scene's charts, one below the other.
class ChartColumn : public QScrollArea {
public:
    explicit ChartColumn(const Simulation& simulation);

private:
    void rebuild(const Scene& scene);
    void take(const Update& update);

    std::shared_ptr<const Scene> m_scene;
    std::vector<Chart*> m_charts;
    std::size_t m_turn = 0;
    QElapsedTimer m_sinceRedraw;
};

} // namespace enthalpia::app
