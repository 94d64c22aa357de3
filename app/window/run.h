#pragma once

#include "app/window/simulation.h"

namespace enthalpia::app {

/// One document's run as the simulation thread has it: which scene the model follows, and whether it may step.
class Run {
public:
    /// The workbench's scene at one time: with any preview, and as a run in progress should have it.
    struct Wanted {
        std::shared_ptr<const Scene> shown;
        std::shared_ptr<const Scene> forRun;
    };

    /// `resumed` is null unless the document was saved in mid-run.
    Run(const std::shared_ptr<const Scene>& scene, std::unique_ptr<editor::Experiment> resumed,
        std::span<const ModelKind> models);

    const Model& model() const { return m_timeline->experiment().model(); }

    /// The model follows it at the next catchUp().
    void want(Wanted wanted);
    void catchUp();
    void restart();

    bool canStep() const { return !m_failure && m_refusals.empty(); }
    void fail(const std::exception& error);

    /// Returns false if the run should pause now, for a new error or at its goal.
    bool step();

    void act(const std::optional<Item>& action);
    void goBackBefore(double time);
    void setGoal(std::optional<Goal> goal);
    const editor::Experiment& experiment() const { return m_timeline->experiment(); }
    void resendRows() { m_lastRowSent.reset(); }

    void setInterval(std::optional<double> seconds);

    /// The present moment as it would be with that scene.
    std::optional<editor::Moment> moment(const Scene& scene);

    /// Fills in all but the frame and the pace. Each row is handed out once.
    void describe(Update& update);

private:
    void load(std::unique_ptr<editor::Experiment> experiment, std::vector<Problem> refusals);
    bool hasReachedGoal();

    std::span<const ModelKind> m_models;
    std::unique_ptr<editor::Timeline> m_timeline;
    Wanted m_wanted;
    std::shared_ptr<const Scene> m_followed; ///< The last that was wanted. After winding back, the model's is older.
    bool m_outdated = false;
    bool m_started = false;
    std::optional<double> m_interval;

    std::vector<Problem> m_refusals; ///< Why the model's scene is not the wanted one.
    std::vector<Problem> m_problems;
    std::ptrdiff_t m_errors = 0;
    std::optional<Problem> m_failure; ///< The model has thrown, and takes no more steps.

    std::optional<Goal> m_goal;
    double m_sideOfGoal = 0.0; ///< The reading less the goal, when it was first seen.

    std::optional<double> m_lastRowSent;
    std::shared_ptr<const Scene> m_sceneSent;
};

} // namespace enthalpia::app
