#pragma once

#include "app/window/pacer.h"
#include "app/window/run.h"

#include <condition_variable>
#include <mutex>

namespace enthalpia::app {

/// What the simulation thread does: it takes commands, steps when that is due, and publishes updates.
class Simulation::Worker {
public:
    using Clock = Pacer::Clock;
    using Command = std::function<void(Worker&)>;

    explicit Worker(Simulation& owner) : m_owner(&owner) {}

    // These four are for the owner's thread, and all others for the simulation thread.
    void post(Command command);
    void dismiss(); ///< It forgets its owner, and work() returns after the step that is under way.
    bool isResting() const;
    Clock::duration timeAtOneTask() const;

    void work();

    Run& run() { return *m_run; }
    void open(std::unique_ptr<Run> run, int document);
    void setRunning(bool running);
    void setSpeed(double speed);
    void goTo(double time);
    void act(const std::optional<Item>& action);
    void want(Run::Wanted wanted);
    void resendRows();
    void step();
    void publish();
    void frameShown() { m_frameWanted = true; }

private:
    std::optional<std::vector<Command>> awaitCommands();
    void guarded(const Command& command);
    void followEdits();
    void wind();

    std::unique_ptr<Run> m_run;
    int m_document = 0;
    bool m_edited = false;
    bool m_running = false;
    double m_speed = 1.0;
    Pacer m_pacer;
    std::optional<double> m_destination; ///< The time that the run is being wound to.

    bool m_mustPublish = false;
    bool m_frameWanted = true;
    bool m_stepped = false;
    Clock::time_point m_nextFrame;

    mutable std::mutex m_mutex; ///< Guards what follows, and is never held for long.
    std::condition_variable m_wake;
    Simulation* m_owner;
    std::vector<Command> m_commands;
    bool m_resting = false;
    std::optional<Clock::time_point> m_busySince;
};

} // namespace enthalpia::app
