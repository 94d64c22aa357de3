#include "app/window/chart_column.h"

#include "app/window/chart.h"
#include "app/window/chart_setup.h"

#include <QVBoxLayout>

namespace enthalpia::app {

ChartColumn::ChartColumn(const Simulation& simulation)
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(280);
    m_sinceRedraw.start();
    connect(&simulation, &Simulation::updated, this, &ChartColumn::take);
}

void ChartColumn::rebuild(const Scene& scene)
{
    auto* column = new QWidget;
    column->setBackgroundRole(QPalette::Base);
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    m_charts.clear();
    const CurveStyles styles = curveStyles(scene);
    for (const Item* item : scene.itemsOf("chart")) {
        m_charts.push_back(new Chart(scene, *item, styles));
        layout->addWidget(m_charts.back(), 1);
    }
    setWidget(column);
}

void ChartColumn::take(const Update& update)
{
    if (update.fromStart && !(m_scene && haveSameCharts(*m_scene, *update.scene))) {
        m_scene = update.scene;
        rebuild(*m_scene);
    }
    for (Chart* chart : m_charts) {
        chart->record(update);
        if (update.fromStart || !update.running) {
            chart->redraw();
        }
    }
    // Charts take turns, so that no frame pays for all of them.
    constexpr int millisecondsPerRound = 300;
    if (update.running && !m_charts.empty() && m_sinceRedraw.elapsed() * std::ssize(m_charts) >= millisecondsPerRound) {
        if (Chart* chart = m_charts[m_turn++ % m_charts.size()]; chart->hasMovedOn()) {
            chart->redraw();
        }
        m_sinceRedraw.start();
    }
}

} // namespace enthalpia::app
