#pragma once

#include "editor/editing/workbench.h"
#include "editor/timeline.h"

#include <QObject>
#include <QTimer>

#include <functional>

namespace enthalpia::app {

/// Where a run pauses by itself: at a time, or when a reading reaches a value from the side on which it is.
struct Goal {
    std::string channel; ///< "id.key"; empty for the lab time.
    double value = 0.0;  ///< SI
};

/// What the simulation thread publishes. Nothing in it is shared with the model.
struct Update {
    std::shared_ptr<const Frame> frame;

    /// The scene that the model has: the same pointer until it changes. It lacks what cannot be built, and the
    /// problems say why.
    std::shared_ptr<const Scene> scene;

    std::vector<double> times;  ///< s; the rows recorded since the last update
    std::vector<double> values; ///< Row by row, in SI, in the order of `channelsOf(scene)`.
    bool fromStart = false;     ///< These rows replace all earlier ones.

    std::vector<double> readings; ///< At `time`, in the order of a row.
    std::vector<editor::Timeline::Mark> marks;

    double time = 0.0;
    double visibleTime = 0.0; ///< See Model::visibleTime.
    double earliest = 0.0;    ///< The run can be wound to any time from here to `latest`.
    double latest = 0.0;
    std::optional<Goal> goal;
    double timeLapse = 1.0;
    double timeLapseLimit = 1.0;
    bool started = false; ///< It has left its starting conditions.
    bool running = false;
    bool flatOut = false; ///< The chosen speed is "as fast as possible".
    bool behind = false;  ///< The computer cannot keep up with the chosen speed.
    double labRate = 0.0; ///< Lab seconds per second as measured; 0 if not known yet.
    std::vector<Problem> problems;
};

/// Runs a document on a thread of its own. Every call here queues a command and returns at once, and signals arrive on
/// the thread that made this object.
class Simulation : public QObject {
    Q_OBJECT

public:
    /// The models must outlive the application, since a long step is left to end by itself.
    explicit Simulation(std::span<const ModelKind> models = modelKinds());
    ~Simulation() override;
    Q_DISABLE_COPY_MOVE(Simulation)

    /// Makes the document the workbench's scene and builds its model, which then follows every edit. If its saved
    /// moment does not fit, this throws InputError, and the present run goes on.
    void open(editor::Document document, bool running = true);

    /// Begins a paused run of the workbench's scene as if that had been opened, but leaves its history alone.
    void startAfresh() { begin(nullptr, false); }

    /// Changes whenever a run is opened or begun afresh.
    int documentNumber() const { return m_document; }

    /// While it is held it does not run, and heldBack() tells of each attempt.
    void setHeld(bool held);

    editor::Workbench& workbench() { return m_workbench; }

    /// See Model::act. It starts the run.
    void act(const std::optional<Item>& action);

    /// The committed scene with the present moment, or without one before the run has started or while the model
    /// cannot follow the scene. It waits for the step that is under way.
    editor::Document snapshot();

    void setRunning(bool running);
    void step();    ///< Pauses, and takes one step.
    void restart(); ///< Pauses at time 0, also if the document was saved in mid-run.

    /// Pauses, and winds the run to the first step that ends at or after that time.
    void goTo(double time);

    /// Runs until the goal is reached. Without one it pauses, and forgets the earlier goal.
    /// It winds back to a time that has passed.
    void runUntil(std::optional<Goal> goal);

    /// From now on a row falls on each multiple of this lab time, and between them as often as suits the time-lapse.
    void setInterval(std::optional<double> seconds);

    /// Has an update come with all rows from the start.
    void resendRows();

    /// All rows, and the scene whose channels they hold. It needs a document, and waits for the step under way.
    std::pair<Scene, Recording> recorded();

    /// In visible seconds per second; infinite for as fast as possible.
    void setSpeed(double speed);

    /// While it runs, the next update comes only after the last one has been shown.
    void frameShown();

    /// Whether it is paused, and has done all that it was told.
    bool isResting() const;

signals:
    void opened(const enthalpia::Scene& scene);
    void heldBack();

    /// A step or a command has taken more than half a second so far. It comes again until that ends.
    void stalled();
    void updated(const enthalpia::app::Update& update);

    /// Carries an update from the simulation thread to this object.
    void published(const std::shared_ptr<const enthalpia::app::Update>& update, int document);

private:
    class Worker;

    void begin(std::unique_ptr<editor::Experiment> experiment, bool running);
    void dismissWorker();
    void post(std::function<void(Worker&)> command);
    bool holdsBack();

    editor::Workbench m_workbench;
    bool m_opening = false;
    bool m_held = false;
    int m_document = 0; ///< Counts the documents opened, so that late updates of an earlier one are dropped.
    std::shared_ptr<Worker> m_worker; ///< Shared with its thread.
    std::unique_ptr<QThread> m_thread;
    QTimer m_watch; ///< Runs unless the worker rests.
};

} // namespace enthalpia::app
