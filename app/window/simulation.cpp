#include "app/window/simulation.h"

#include "app/render/unit_scale.h"
#include "app/window/worker.h"

#include <QCoreApplication>
#include <QThread>

#include <future>

namespace enthalpia::app {

Simulation::Simulation(std::span<const ModelKind> models) : m_workbench(models)
{
    connect(&m_workbench, &editor::Workbench::changed, this, [this] {
        if (!m_opening) {
            const Run::Wanted wanted{m_workbench.shared(), m_workbench.sharedForRun()};
            post([wanted](Worker& worker) { worker.want(wanted); });
        }
    });
    const auto deliver = [this](const std::shared_ptr<const Update>& update, int document) {
        if (document == m_document) {
            emit updated(*update);
        }
    };
    connect(this, &Simulation::published, this, deliver, Qt::QueuedConnection);

    using namespace std::chrono_literals;
    m_watch.setInterval(250ms);
    connect(&m_watch, &QTimer::timeout, this, [this] {
        if (isResting()) {
            m_watch.stop();
        } else if (m_worker->timeAtOneTask() > 500ms) {
            emit stalled();
        }
    });
}

Simulation::~Simulation()
{
    dismissWorker();
}

// A step can take seconds. Its thread is then left to the application, which waits for it only at the very end.
void Simulation::dismissWorker()
{
    if (!m_worker) {
        return;
    }
    std::exchange(m_worker, nullptr)->dismiss();
    connect(m_thread.get(), &QThread::finished, m_thread.get(), &QObject::deleteLater);
    if (!m_thread->wait(QDeadlineTimer(std::chrono::milliseconds(20)))) {
        m_thread.release()->setParent(QCoreApplication::instance());
    }
}

bool Simulation::isResting() const
{
    return !m_worker || m_worker->isResting();
}

void Simulation::open(editor::Document document, bool running)
{
    std::unique_ptr<editor::Experiment> resumed;
    if (document.moment) {
        resumed =
            std::make_unique<editor::Experiment>(document, document.moment->recording.interval, m_workbench.models());
    }
    suitUnitsTo(modelKind(document.scene.model, m_workbench.models()).registry);
    m_opening = true;
    m_workbench.reset(std::move(document.scene));
    m_opening = false;
    begin(std::move(resumed), running);
}

void Simulation::begin(std::unique_ptr<editor::Experiment> experiment, bool running)
{
    dismissWorker();
    m_worker = std::make_shared<Worker>(*this);
    m_thread.reset(QThread::create([worker = m_worker] { worker->work(); }));
    m_thread->setObjectName("simulation");
    m_thread->start();

    const std::span<const ModelKind> models = m_workbench.models();
    // Shared only because a command must be copyable.
    const auto resumed = std::make_shared<std::unique_ptr<editor::Experiment>>(std::move(experiment));
    post([scene = m_workbench.shared(), resumed, models, running, number = ++m_document](Worker& worker) {
        worker.open(std::make_unique<Run>(scene, std::move(*resumed), models), number);
        worker.setSpeed(1.0);
        worker.setRunning(running);
    });
    emit opened(m_workbench.scene());
}

void Simulation::setHeld(bool held)
{
    m_held = held;
    if (held) {
        setRunning(false);
    }
}

bool Simulation::holdsBack()
{
    if (m_held) {
        setRunning(false);
        emit heldBack();
    }
    return m_held;
}

void Simulation::act(const std::optional<Item>& action)
{
    if (action && holdsBack()) {
        return;
    }
    post([action](Worker& worker) { worker.act(action); });
}

editor::Document Simulation::snapshot()
{
    const Scene& scene = m_workbench.committed();
    const auto task = std::make_shared<std::packaged_task<std::optional<editor::Moment>(Worker&)>>(
        [&scene](Worker& worker) { return worker.run().moment(scene); });
    auto moment = task->get_future();
    post([task](Worker& worker) { (*task)(worker); });
    return {scene, m_worker ? moment.get() : std::nullopt};
}

void Simulation::post(std::function<void(Worker&)> command)
{
    if (m_worker) {
        m_worker->post(std::move(command));
        if (!m_watch.isActive()) {
            m_watch.start();
        }
    }
}

void Simulation::setRunning(bool running)
{
    if (running && holdsBack()) {
        return;
    }
    post([running](Worker& worker) { worker.setRunning(running); });
}

void Simulation::step()
{
    if (holdsBack()) {
        return;
    }
    post([](Worker& worker) {
        worker.step();
        worker.setRunning(false);
    });
}

void Simulation::restart()
{
    post([](Worker& worker) {
        worker.run().restart();
        worker.setRunning(false);
        // At once, or charts would miss the end of the earlier run if the next one starts right away.
        worker.publish();
    });
}

void Simulation::goTo(double time)
{
    post([time](Worker& worker) { worker.goTo(time); });
}

void Simulation::runUntil(std::optional<Goal> goal)
{
    if (goal && holdsBack()) {
        return;
    }
    post([goal = std::move(goal)](Worker& worker) {
        if (goal && goal->channel.empty() && goal->value <= worker.run().model().time()) {
            worker.goTo(goal->value);
            return;
        }
        worker.run().setGoal(goal);
        worker.setRunning(goal.has_value());
    });
}

void Simulation::setInterval(std::optional<double> seconds)
{
    post([seconds](Worker& worker) { worker.run().setInterval(seconds); });
}

void Simulation::resendRows()
{
    post(&Worker::resendRows);
}

std::pair<Scene, Recording> Simulation::recorded()
{
    const auto task = std::make_shared<std::packaged_task<std::pair<Scene, Recording>(Worker&)>>([](Worker& worker) {
        const editor::Experiment& experiment = worker.run().experiment();
        return std::pair(experiment.scene(), experiment.recorder().recording());
    });
    auto rows = task->get_future();
    post([task](Worker& worker) { (*task)(worker); });
    return rows.get();
}

void Simulation::setSpeed(double speed)
{
    post([speed](Worker& worker) { worker.setSpeed(speed); });
}

void Simulation::frameShown()
{
    post(&Worker::frameShown);
}

} // namespace enthalpia::app
