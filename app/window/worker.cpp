#include "app/window/worker.h"

namespace enthalpia::app {
namespace {

constexpr std::chrono::microseconds framePeriod{1'000'000 / 30};

} // namespace

void Simulation::Worker::post(Command command)
{
    const std::scoped_lock lock(m_mutex);
    m_commands.push_back(std::move(command));
    m_resting = false;
    m_wake.notify_one();
}

void Simulation::Worker::dismiss()
{
    const std::scoped_lock lock(m_mutex);
    m_owner = nullptr;
    m_wake.notify_one();
}

bool Simulation::Worker::isResting() const
{
    const std::scoped_lock lock(m_mutex);
    return m_resting;
}

Simulation::Worker::Clock::duration Simulation::Worker::timeAtOneTask() const
{
    const std::scoped_lock lock(m_mutex);
    return m_busySince ? Clock::now() - *m_busySince : Clock::duration();
}

void Simulation::Worker::open(std::unique_ptr<Run> run, int document)
{
    m_run = std::move(run);
    m_document = document;
}

void Simulation::Worker::setRunning(bool running)
{
    if (running) {
        m_run->catchUp();
    }
    m_running = running && m_run->canStep();
    m_destination.reset();
    m_mustPublish = true;
    setSpeed(m_speed);
}

void Simulation::Worker::setSpeed(double speed)
{
    m_speed = speed;
    m_pacer.start(Clock::now(), m_run->model().visibleTime(), m_run->model().time(), speed);
}

void Simulation::Worker::goTo(double time)
{
    // An edit stops the winding, which one that came before must not do.
    if (std::exchange(m_edited, false)) {
        followEdits();
    }
    setRunning(false);
    m_destination = time;
    m_mustPublish = false;
}

void Simulation::Worker::act(const std::optional<Item>& action)
{
    if (action && !m_running) {
        setRunning(true);
    }
    m_run->act(action);
}

void Simulation::Worker::want(Run::Wanted wanted)
{
    m_run->want(std::move(wanted));
    m_edited = true;
}

void Simulation::Worker::resendRows()
{
    m_run->resendRows();
    m_mustPublish = true;
}

// Of the scenes and destinations that arrive while it is busy, only the last costs any work.
void Simulation::Worker::work()
{
    while (const std::optional<std::vector<Command>> commands = awaitCommands()) {
        for (const Command& command : *commands) {
            guarded(command);
        }
        if (std::exchange(m_edited, false)) {
            guarded(&Worker::followEdits);
        }
        if (m_destination) {
            guarded(&Worker::wind);
        }
        if (m_run && (m_mustPublish || (m_stepped && m_frameWanted && Clock::now() >= m_nextFrame))) {
            publish();
        }
        if (m_running && Clock::now() >= m_pacer.due()) {
            guarded(&Worker::step);
        }
    }
    m_run = nullptr;
}

/// Nothing once it is dismissed.
std::optional<std::vector<Simulation::Worker::Command>> Simulation::Worker::awaitCommands()
{
    std::unique_lock lock(m_mutex);
    const auto hasWork = [this] { return !m_commands.empty() || m_mustPublish || m_destination || m_owner == nullptr; };
    m_busySince.reset();
    if (m_running) {
        const bool frameWaits = m_stepped && m_frameWanted;
        m_wake.wait_until(lock, frameWaits ? std::min(m_pacer.due(), m_nextFrame) : m_pacer.due(), hasWork);
    } else {
        m_resting = !hasWork();
        m_wake.wait(lock, hasWork);
    }
    m_busySince = Clock::now();
    return m_owner == nullptr ? std::nullopt : std::optional(std::exchange(m_commands, {}));
}

void Simulation::Worker::guarded(const Command& command)
{
    try {
        command(*this);
    } catch (const std::exception& error) {
        m_run->fail(error);
        setRunning(false);
    }
}

void Simulation::Worker::followEdits()
{
    m_run->catchUp();
    setRunning(m_running);
}

void Simulation::Worker::step()
{
    const bool goesOn = m_run->step();
    m_stepped = true;
    m_pacer.stepped(Clock::now(), m_run->model().visibleTime(), m_run->model().time());
    if (!goesOn) {
        setRunning(false);
    }
}

void Simulation::Worker::wind()
{
    const double time = m_destination.value_or(0.0);
    m_run->goBackBefore(time);
    const Clock::time_point pause = Clock::now() + 4 * framePeriod;
    while (m_run->model().time() < time * (1.0 - 1e-10) && m_run->canStep()) {
        if (Clock::now() > pause) {
            m_mustPublish = m_frameWanted;
            return;
        }
        m_run->step();
    }
    setRunning(false);
}

void Simulation::Worker::publish()
{
    const auto update = std::make_shared<Update>();
    guarded([&](Worker& /*worker*/) { update->frame = std::make_shared<const Frame>(m_run->model().frame()); });
    m_run->describe(*update);
    update->running = m_running;
    update->flatOut = std::isinf(m_speed);
    update->behind = m_pacer.behind();
    update->labRate = m_pacer.labRate();

    m_mustPublish = m_frameWanted = m_stepped = false;
    m_nextFrame = std::max(std::min(m_nextFrame, Clock::now()), Clock::now() - framePeriod / 2) + framePeriod;
    const std::scoped_lock lock(m_mutex);
    if (m_owner != nullptr) {
        emit m_owner->published(update, m_document);
    }
}

} // namespace enthalpia::app
