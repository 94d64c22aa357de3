#include "app/window/simulation.h"

#include "app/window/pacer.h"
#include "editor/messages.h"
#include "editor/salvage.h"

#include <condition_variable>
#include <future>
#include <mutex>
#include <thread>

namespace enthalpia::app {
namespace {

using Clock = Pacer::Clock;
using editor::Experiment;

constexpr std::chrono::microseconds framePeriod{1'000'000 / 30};

/// A power of ten that gives 50 rows or more for each second watched.
double fittingInterval(const Model& model)
{
    return std::pow(10.0, std::floor(std::log10(model.timeLapseLimit() / 50.0)));
}

/// The workbench's scene at one time: with any preview, and as a run in progress should have it.
struct Wanted {
    std::shared_ptr<const Scene> shown;
    std::shared_ptr<const Scene> forRun;
};

} // namespace

/// Apart from post() and want(), all of this runs on the simulation thread.
class Simulation::Worker {
public:
    using Command = std::function<void(Worker&)>;

    explicit Worker(Simulation& owner)
        : m_owner(&owner), m_models(owner.m_workbench.models()),
          m_thread([this](const std::stop_token& stop) { work(stop); })
    {
    }

    void post(Command command)
    {
        const std::scoped_lock lock(m_mutex);
        m_commands.push_back(std::move(command));
        m_wake.notify_one();
    }

    /// Of the scenes that arrive while it is busy, only the last is built.
    void want(Wanted wanted)
    {
        const int number = ++m_scenesPosted;
        post([wanted = std::move(wanted), number](Worker& worker) {
            worker.m_wanted = wanted;
            worker.m_outdated = true;
            if (number == worker.m_scenesPosted) {
                worker.catchUp();
            }
        });
    }

    /// `resumed` is null unless the document was saved in mid-run.
    void open(const std::shared_ptr<const Scene>& scene, std::shared_ptr<Experiment> resumed, int document)
    {
        m_wanted = {scene, scene};
        m_document = document;
        if (resumed) {
            load(std::move(resumed), {});
            m_started = true;
        } else {
            restart();
        }
    }

    void restart()
    {
        editor::Salvage built = editor::salvage(*m_wanted.shown, 1.0, m_models);
        built.experiment->recorder().setInterval(fittingInterval(built.experiment->model()));
        load(std::move(built.experiment), std::move(built.errors));
        setRunning(false);
    }

    void act(const std::optional<Item>& action)
    {
        catchUp();
        if (action && !m_running) {
            setRunning(true);
        }
        if (canStep() || !action) {
            m_experiment->act(action);
            m_started = m_started || action.has_value();
        }
    }

    std::optional<editor::Moment> moment(const Scene& scene)
    {
        catchUp();
        return m_started && !m_failure && scene == *m_scene ? m_experiment->snapshot().moment : std::nullopt;
    }

    void setRunning(bool running)
    {
        if (running) {
            catchUp();
        }
        m_running = running && canStep();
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
    bool canStep() const { return !m_failure && m_refusals.empty(); }
    void load(std::shared_ptr<Experiment> experiment, std::vector<Problem> refusals);
    void catchUp();
    void work(const std::stop_token& stop);
    std::vector<Command> awaitCommands(const std::stop_token& stop);
    void guarded(const Command& command);
    void publish();

    Simulation* m_owner;
    std::span<const ModelKind> m_models;
    std::shared_ptr<Experiment> m_experiment;
    std::shared_ptr<const Scene> m_scene; ///< A copy of the experiment's, to publish.
    Wanted m_wanted;
    std::atomic<int> m_scenesPosted = 0;
    bool m_outdated = false;
    bool m_started = false;
    std::vector<Problem> m_refusals; ///< Why the model's scene is not the wanted one.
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

void Simulation::Worker::load(std::shared_ptr<Experiment> experiment, std::vector<Problem> refusals)
{
    m_experiment = std::move(experiment);
    m_scene = std::make_shared<const Scene>(m_experiment->scene());
    m_refusals = std::move(refusals);
    m_outdated = m_started = false;
    m_lastRowSent.reset();
    m_failure.reset();
    m_errors = 0;
    m_problems = m_experiment->model().problems();
}

void Simulation::Worker::catchUp()
{
    if (!std::exchange(m_outdated, false)) {
        return;
    }
    const bool wasRunning = m_running;
    if (!m_started) {
        restart();
    } else {
        const std::vector<Channel> channels = m_experiment->recorder().channels();
        const std::shared_ptr<const Scene> earlier = m_scene;
        m_refusals.clear();
        try {
            m_experiment->change(*m_wanted.forRun);
            m_scene = m_wanted.forRun;
        } catch (const InputError& error) {
            m_refusals = {error.problem()};
        }
        const auto isSame = [](const Item* a, const Item* b) { return *a == *b; };
        if (channels != m_experiment->recorder().channels() ||
            !std::ranges::equal(earlier->itemsOf("chart"), m_scene->itemsOf("chart"), isSame)) {
            m_lastRowSent.reset();
        }
        m_problems = m_experiment->model().problems();
    }
    setRunning(wasRunning);
}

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
    catchUp();
    if (!canStep()) {
        return;
    }
    m_experiment->recorder().step();
    m_stepped = m_started = true;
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
    update->scene = m_scene;
    update->started = m_started;
    update->running = m_running;
    update->flatOut = std::isinf(m_speed);
    update->behind = m_pacer.behind();
    update->labRate = m_pacer.labRate();
    update->problems = m_refusals;
    std::ranges::copy(m_problems, std::back_inserter(update->problems));
    if (m_failure) {
        update->problems.insert(update->problems.begin(), *m_failure);
    }

    m_mustPublish = m_frameWanted = m_stepped = false;
    m_nextFrame = std::max(std::min(m_nextFrame, Clock::now()), Clock::now() - framePeriod / 2) + framePeriod;
    emit m_owner->published(update, m_document);
}

Simulation::Simulation(std::span<const ModelKind> models) : m_workbench(models)
{
    connect(&m_workbench, &editor::Workbench::changed, this, [this] {
        if (m_worker && !m_opening) {
            m_worker->want({m_workbench.shared(), m_workbench.sharedForRun()});
        }
    });
    const auto deliver = [this](const std::shared_ptr<const Update>& update, int document) {
        if (document == m_document) {
            emit updated(*update);
        }
    };
    connect(this, &Simulation::published, this, deliver, Qt::QueuedConnection);
}

Simulation::~Simulation() = default;

void Simulation::open(editor::Document document, bool running)
{
    std::shared_ptr<Experiment> resumed;
    if (document.moment) {
        resumed = std::make_shared<Experiment>(document, document.moment->recording.interval, m_workbench.models());
    }
    if (!m_worker) {
        m_worker = std::make_unique<Worker>(*this);
    }
    m_opening = true;
    m_workbench.reset(std::move(document.scene));
    m_opening = false;
    post([scene = m_workbench.shared(), resumed, running, number = ++m_document](Worker& worker) {
        worker.open(scene, resumed, number);
        worker.setSpeed(1.0);
        worker.setRunning(running);
    });
    emit opened(m_workbench.scene());
}

void Simulation::act(const std::optional<Item>& action)
{
    post([action](Worker& worker) { worker.act(action); });
}

editor::Document Simulation::snapshot()
{
    const Scene& scene = m_workbench.committed();
    const auto task = std::make_shared<std::packaged_task<std::optional<editor::Moment>(Worker&)>>(
        [&scene](Worker& worker) { return worker.moment(scene); });
    auto moment = task->get_future();
    post([task](Worker& worker) { (*task)(worker); });
    return {scene, m_worker ? moment.get() : std::nullopt};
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
