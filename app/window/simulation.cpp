#include "app/window/simulation.h"

#include "app/window/pacer.h"
#include "editor/experiment.h"
#include "editor/messages.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace enthalpia::app {
namespace {

using Clock = Pacer::Clock;
using editor::Experiment;

constexpr std::chrono::microseconds framePeriod{1'000'000 / 30};

std::shared_ptr<Experiment> begin(editor::Document document, std::span<const ModelKind> models)
{
    const std::optional<double> saved =
        document.moment ? std::optional(document.moment->recording.interval) : std::nullopt;
    auto experiment = std::make_shared<Experiment>(std::move(document), saved.value_or(1.0), models);
    // A power of ten that gives 50 rows or more for each second watched.
    const double fitting = std::pow(10.0, std::floor(std::log10(experiment->model().timeLapseLimit() / 50.0)));
    experiment->recorder().setInterval(saved.value_or(fitting));
    return experiment;
}

} // namespace

/// Apart from post(), all of this runs on the simulation thread.
class Simulation::Worker {
public:
    using Command = std::function<void(Worker&)>;

    explicit Worker(Simulation& owner) : m_owner(&owner), m_thread([this](const std::stop_token& stop) { work(stop); })
    {
    }

    void post(Command command)
    {
        const std::lock_guard lock(m_mutex);
        m_commands.push_back(std::move(command));
        m_wake.notify_one();
    }

    void load(std::shared_ptr<Experiment> experiment, int document)
    {
        m_experiment = std::move(experiment);
        m_document = document;
        m_lastRowSent.reset();
        m_failure.reset();
        m_errors = 0;
        m_problems = m_experiment->model().problems();
    }

    void restart()
    {
        load(begin({m_experiment->scene()}, m_owner->m_models), m_document);
        setRunning(false);
    }

    void setRunning(bool running)
    {
        m_running = running && !m_failure;
        m_mustPublish = true;
        setSpeed(m_speed);
    }

    void setSpeed(double speed)
    {
        m_speed = speed;
        m_pacer.start(Clock::now(), m_experiment->model().visibleTime(), m_experiment->time(), speed);
    }

    void step();
    void frameShown() { m_frameWanted = true; }

private:
    void work(const std::stop_token& stop);
    std::vector<Command> awaitCommands(const std::stop_token& stop);
    void guarded(const Command& command);
    void publish();

    Simulation* m_owner;
    std::shared_ptr<Experiment> m_experiment;
    int m_document = 0;
    bool m_running = false;
    double m_speed = 1.0;
    Pacer m_pacer;
    std::vector<Problem> m_problems;
    std::ptrdiff_t m_errors = 0;
    std::optional<Problem> m_failure; ///< The model has thrown, and takes no more steps.

    bool m_mustPublish = false;
    bool m_frameWanted = true;
    bool m_stepped = false;
    Clock::time_point m_nextFrame;
    std::optional<double> m_lastRowSent;

    std::mutex m_mutex; ///< Held only to add or take commands.
    std::condition_variable_any m_wake;
    std::vector<Command> m_commands;
    std::jthread m_thread; ///< Last, so that it starts after the rest and ends before it.
};

void Simulation::Worker::work(const std::stop_token& stop)
{
    while (!stop.stop_requested()) {
        for (const Command& command : awaitCommands(stop)) {
            guarded(command);
        }
        if (m_mustPublish || (m_stepped && m_frameWanted && Clock::now() >= m_nextFrame)) {
            publish();
        }
        if (m_running && Clock::now() >= m_pacer.due()) {
            guarded(&Worker::step);
        }
    }
}

std::vector<Simulation::Worker::Command> Simulation::Worker::awaitCommands(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    const auto hasWork = [this] { return !m_commands.empty() || m_mustPublish; };
    if (m_running) {
        const bool frameWaits = m_stepped && m_frameWanted;
        m_wake.wait_until(lock, stop, frameWaits ? std::min(m_pacer.due(), m_nextFrame) : m_pacer.due(), hasWork);
    } else {
        m_wake.wait(lock, stop, hasWork);
    }
    return std::exchange(m_commands, {});
}

void Simulation::Worker::guarded(const Command& command)
{
    try {
        command(*this);
    } catch (const std::exception& error) {
        const std::string cause = editor::errorText(error).toStdString();
        m_failure = Problem{Message{SIM_TEXT("Simulation", "The run cannot go on: %1"), {cause}}};
        setRunning(false);
    }
}

void Simulation::Worker::step()
{
    if (m_failure) {
        return;
    }
    m_experiment->recorder().step();
    m_stepped = true;
    const Model& model = m_experiment->model();
    m_pacer.stepped(Clock::now(), model.visibleTime(), model.time());
    m_problems = model.problems();
    const auto errors = std::ranges::count(m_problems, Problem::Severity::Error, &Problem::severity);
    if (errors > std::exchange(m_errors, errors)) {
        setRunning(false);
    }
}

void Simulation::Worker::publish()
{
    const Model& model = m_experiment->model();
    const auto update = std::make_shared<Update>();
    guarded([&](Worker& /*worker*/) { update->frame = std::make_shared<const Frame>(model.frame()); });

    const Recorder& recorder = m_experiment->recorder();
    const Recording& recording = recorder.recording();
    const auto first =
        m_lastRowSent ? std::ranges::upper_bound(recording.times, *m_lastRowSent) : recording.times.begin();
    update->times.assign(first, recording.times.end());
    update->values.assign(recording.values.end() - std::ssize(update->times) * std::ssize(recorder.channels()),
                          recording.values.end());
    update->fromStart = !m_lastRowSent;
    m_lastRowSent = recording.times.back();

    update->time = model.time();
    update->timeLapse = model.timeLapse();
    update->timeLapseLimit = model.timeLapseLimit();
    update->running = m_running;
    update->flatOut = std::isinf(m_speed);
    update->behind = m_pacer.behind();
    update->labRate = m_pacer.labRate();
    update->problems = m_problems;
    if (m_failure) {
        update->problems.insert(update->problems.begin(), *m_failure);
    }

    m_mustPublish = m_frameWanted = m_stepped = false;
    m_nextFrame = std::max(std::min(m_nextFrame, Clock::now()), Clock::now() - framePeriod / 2) + framePeriod;
    emit m_owner->published(update, m_document);
}

Simulation::Simulation(std::span<const ModelKind> models) : m_models(models)
{
    const auto deliver = [this](const std::shared_ptr<const Update>& update, int document) {
        if (document == m_document) {
            emit updated(*update);
        }
    };
    connect(this, &Simulation::published, this, deliver, Qt::QueuedConnection);
}

Simulation::~Simulation() = default;

void Simulation::open(editor::Document document)
{
    std::shared_ptr<Experiment> experiment = begin(std::move(document), m_models);
    const Scene scene = experiment->scene();
    const double limit = experiment->model().timeLapseLimit();
    if (!m_worker) {
        m_worker = std::make_unique<Worker>(*this);
    }
    m_worker->post([experiment = std::move(experiment), number = ++m_document](Worker& worker) {
        worker.load(experiment, number);
        worker.setSpeed(1.0);
        worker.setRunning(true);
    });
    emit opened(scene, limit);
}

void Simulation::post(std::function<void(Worker&)> command)
{
    if (m_worker) {
        m_worker->post(std::move(command));
    }
}

void Simulation::setRunning(bool running)
{
    post([running](Worker& worker) { worker.setRunning(running); });
}

void Simulation::step()
{
    post([](Worker& worker) {
        worker.step();
        worker.setRunning(false);
    });
}

void Simulation::restart()
{
    post(&Worker::restart);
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
