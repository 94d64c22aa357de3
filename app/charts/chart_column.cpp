#include "app/charts/chart_column.h"

#include "app/charts/chart.h"
#include "app/charts/chart_setup.h"
#include "app/data/units.h"
#include "app/window/desk.h"

#include <QScrollBar>
#include <QVBoxLayout>

namespace enthalpia::app {

ChartColumn::ChartColumn(Desk& desk) : m_desk(&desk)
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(280);
    m_sinceRedraw.start();
    Simulation& simulation = desk.simulation();
    connect(&simulation, &Simulation::updated, this, &ChartColumn::take);
    connect(&simulation, &Simulation::opened, this, [this] {
        m_scene.reset();
        m_gathered.clear();
        m_started = false;
        m_runs = 0;
        rebuild();
    });
    connect(&desk.bench().history(), &QUndoStack::indexChanged, this, [this] {
        if (isOutdated()) {
            m_desk->simulation().resendRows();
        }
    });
    connect(&Units::instance(), &Units::changed, this, [this] {
        m_scene.reset();
        m_desk->simulation().resendRows();
    });
}

bool ChartColumn::isOutdated() const
{
    return !m_scene || !haveSameCharts(*m_scene, m_desk->bench().committed());
}

void ChartColumn::rebuild()
{
    // Not at once, since a menu or a dialog of one of the charts may be open.
    const int scrolled = verticalScrollBar()->value();
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
    }
    const Scene& scene = m_scene.emplace(m_desk->bench().committed());
    auto* column = new QWidget;
    column->setBackgroundRole(QPalette::Base);
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    m_charts.clear();
    const CurveStyles styles = curveStyles(scene);
    const std::vector<std::shared_ptr<ChartData>> earlier = std::exchange(m_gathered, {});
    for (const Item* item : scene.itemsOf("chart")) {
        const auto kept = std::ranges::find(earlier, item->id, &ChartData::id);
        // A copy, so that the old widget keeps the curves that it was made for.
        m_gathered.push_back(std::make_shared<ChartData>(kept == earlier.end() ? ChartData() : **kept));
        m_gathered.back()->configure(scene, *item, styles);
        m_charts.push_back(new Chart(*m_desk, m_gathered.back()));
        layout->addWidget(m_charts.back(), 1);
    }
    setWidget(column);
    verticalScrollBar()->setValue(scrolled);
}

void ChartColumn::take(const Update& update)
{
    if (std::exchange(m_started, update.started) && !update.started) {
        ++m_runs;
        for (const auto& chart : m_gathered) {
            chart->keepRun(m_runs);
        }
    }
    if (update.fromStart) {
        m_layout = RowLayout(*update.scene);
        if (isOutdated()) {
            rebuild();
        }
    }
    for (std::size_t i = 0; i < m_charts.size(); ++i) {
        m_gathered[i]->record(update, m_layout);
        if (update.fromStart || !update.running) {
            m_charts[i]->redraw();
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
