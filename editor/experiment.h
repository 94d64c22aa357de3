#pragma once

#include "editor/document.h"

namespace enthalpia::editor {

/// A document that runs: its scene, the model and the recorder together. One thread at a time may use it.
///
///     Experiment still(shippedScene("still", {"wash.abv=14", "burner.power=2kW"}), 10.0);
///     still.runUntil(3600.0);
///     const std::vector<double> kelvins = still.series("pot.temperature");
class Experiment {
public:
    /// Records every `interval` seconds, after the rows of the saved moment if there is one. Throws InputError.
    Experiment(Document document, double interval, std::span<const ModelKind> models = modelKinds());

    /// Goes on with another set-up: see Model::change. These throw InputError, and then nothing has changed.
    void change(Scene scene);
    void apply(const Edit& edit);
    void set(std::string_view assignment) { apply(parseEdit(m_scene, assignment)); }

    void act(const std::optional<Item>& action) { m_model->act(action); }

    /// The scene with the present moment.
    Document snapshot() const;
    State state() const;

    const Scene& scene() const { return m_scene; }
    const Model& model() const { return *m_model; }
    Recorder& recorder() { return m_recorder; }
    const Recorder& recorder() const { return m_recorder; }

    void runUntil(double time) { m_recorder.runUntil(time); }
    double time() const { return m_recorder.time(); }
    const std::vector<double>& times() const { return m_recorder.times(); }
    std::vector<double> series(std::string_view channel) const { return m_recorder.series(channel); } ///< SI
    double value(std::string_view channel) const { return m_recorder.value(channel); }                ///< SI

private:
    std::unique_ptr<Model> m_model;
    Scene m_scene;
    Recorder m_recorder;
};

} // namespace enthalpia::editor
