#pragma once

#include "editor/experiment.h"

namespace enthalpia::editor {

/// An experiment that can go back to any step. It keeps moments within a fixed budget, logs edits and pointer actions
/// by step, and replays them. After going back, the run repeats itself until something new is done to it.
class Timeline {
public:
    static constexpr std::size_t defaultBudget = 64'000'000; ///< bytes

    /// When the set-up was changed, or the pointer set to work.
    struct Mark {
        double time = 0.0;
        std::string item;                   ///< The first that an edit changed, added or removed.
        const ItemKind* kind = nullptr;     ///< Of that item, or the action.
        const Property* property = nullptr; ///< Null unless that item alone changed in this alone.
    };

    /// Its past begins where the experiment stands.
    explicit Timeline(std::unique_ptr<Experiment> experiment, std::span<const ModelKind> models = modelKinds(),
                      std::size_t budget = defaultBudget);

    const Experiment& experiment() const { return *m_experiment; }
    const std::shared_ptr<const Scene>& scene() const { return m_scene; }

    void step();

    /// These forget what had happened after the present step. change() throws InputError, and then nothing has changed.
    void change(std::shared_ptr<const Scene> scene);
    void act(const std::optional<Item>& action);

    void setInterval(double interval) { m_experiment->recorder().setInterval(interval); }

    /// The times between which it can move.
    double earliest() const { return m_checkpoints.front().modelTime; }
    double latest() const { return m_latest; }

    /// If `time` is past, goes back to the last kept moment at or before it. Steps lead on from there.
    void goBackBefore(double time);

    /// Up to the present.
    std::vector<Mark> marks() const;

    std::size_t bytesKept() const;

private:
    struct Checkpoint {
        long step = 0;
        std::size_t eventsDone = 0;
        std::shared_ptr<const Scene> scene;
        State state;
        Recording last; ///< Without rows.
        double modelTime = 0.0;
        std::size_t bytes = 0;
    };

    struct Event {
        long step = 0;
        std::shared_ptr<const Scene> scene; ///< Null for the pointer.
        std::optional<Item> action;
        std::optional<Mark> mark;
    };

    void log(Event event);
    void perform(const Event& event);
    void keepMoment();
    void keepWithinBudget();

    std::unique_ptr<Experiment> m_experiment;
    std::span<const ModelKind> m_models;
    std::size_t m_budget;
    std::shared_ptr<const Scene> m_scene;
    long m_step = 0;
    long m_stepsApart = 256;
    double m_latest;
    bool m_pointerIsDown = false;
    std::vector<Checkpoint> m_checkpoints;
    std::vector<Event> m_events;
    std::size_t m_eventsDone = 0;
};

} // namespace enthalpia::editor
